// One post, and what this seat may do with it.
import type { BoardPost, PromoBoard } from "../generated/board";
import type { Public } from "../generated/table";
import { classes } from "../kit/browser";
import { DialogButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { FormButton, isOpen, OfferButton } from "../kit/forms/offers";
import { Chip } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { Portrait } from "../portraits/Portrait";
import { Composer } from "./Composer";

interface PostProps {
  post: BoardPost;
  board: PromoBoard;
}

const writerOf = (show: Public, { player }: BoardPost) =>
  player ? (show.players[player]?.name ?? "A former player") : "Creative";

const speakerOf = (show: Public, post: BoardPost) => (post.out_of_character ? undefined : show.people[post.who ?? ""]);

const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;

function When({ at }: { at: number }) {
  const date = new Date(at * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return <time dateTime={date.toISOString()}>{date.toLocaleString(undefined, { ...WHEN, year })}</time>;
}

function Reply({ post, board }: PostProps) {
  const show = useShow();
  if (!board.post) return null;
  const rival = board.post.fields?.find(({ name }) => name === "aimed_at")?.choices?.find(({ id }) => id === post.who);
  return (
    <Dialog title={`Reply to ${speakerOf(show, post)?.name ?? writerOf(show, post)}`}>
      <div class="stack tight">
        <blockquote class="post-quoted">{post.text}</blockquote>
        <Composer
          offer={board.post}
          writer={board.player ?? "creative"}
          replyTo={post.id}
          initial={post.out_of_character ? { out_of_character: true } : rival && { aimed_at: rival.id }}
          label="Reply"
        />
      </div>
    </Dialog>
  );
}

function More({ post, board }: PostProps) {
  const show = useShow();
  const open = post.id >= board.open_from;
  const muted = board.muted.includes(post.player ?? "");
  const writer = show.players[post.player ?? ""];
  return (
    <Dialog title="This post">
      <div class="stack tight">
        <blockquote class="post-quoted">{post.text}</blockquote>
        {open && !post.aired && (post.who || !post.player) && (
          <OfferButton
            offer={board.mark}
            args={{ post: post.id, out_of_character: !post.out_of_character }}
            label={post.out_of_character ? "Mark as in character" : "Mark as out of character"}
            icon="chat"
          />
        )}
        {writer && post.player !== board.player && (
          <OfferButton
            offer={board.mute}
            args={{ player: writer.id, muted: !muted }}
            label={`${muted ? "Unmute" : "Mute"} ${writer.name}`}
            icon={muted ? "sound" : "mute"}
          />
        )}
        <OfferButton
          offer={open ? board.delete : board.strike}
          args={open ? { post: post.id } : { line: post.id }}
          label="Remove"
          icon="trash"
          class="danger"
        />
      </div>
    </Dialog>
  );
}

function Actions({ post, board }: PostProps) {
  const { episode } = useShow();
  const open = post.id >= board.open_from;
  const look = "btn small ghost";
  return (
    <div class="post-actions">
      {open && isOpen(board.post) && (
        <DialogButton class={look} dialog={<Reply post={post} board={board} />}>
          <Icon name="chat" />
          Reply
        </DialogButton>
      )}
      {board.editable.includes(post.id) && (
        <FormButton
          class={look}
          action="edit_post"
          item={String(post.id)}
          show={(offer) => (
            <Dialog title="Edit your post">
              <Composer offer={offer} label="Save" />
            </Dialog>
          )}
        >
          <Icon name="edit" />
          Edit
        </FormButton>
      )}
      {open && post.can_air && !board.booked[post.id] && (
        <OfferButton
          offer={board.air}
          args={{ post: post.id }}
          label={episode.on_air ? "Air tonight" : "Air next show"}
          icon="tv"
          class="small ghost"
          done={`It is on the card for Episode ${episode.upcoming}. Only you know.`}
        />
      )}
      {(board.moderator || (open && post.player === board.player)) && (
        <DialogButton class={`${look} square post-more`} aria-label="More" dialog={<More post={post} board={board} />}>
          <Icon name="settings" />
        </DialogButton>
      )}
    </div>
  );
}

export function Post({ post, board }: PostProps) {
  const show = useShow();
  if (!post.text) return <p class="post removed hint">This post was removed.</p>;
  const speaker = speakerOf(show, post);
  const rival = post.out_of_character ? undefined : show.people[post.aimed_at ?? ""];
  const writer = writerOf(show, post);
  return (
    <article
      class={classes("post", speaker?.side, post.out_of_character ? "aside" : !speaker && "gold")}
      data-post={post.id}
    >
      <header class="post-head">
        {speaker ? (
          <Portrait person={speaker} />
        ) : (
          <span class="post-badge">
            <Icon name={post.out_of_character ? "chat" : "desk"} />
          </span>
        )}
        <div class="grow">
          <p class="post-name">{speaker?.name ?? writer}</p>
          <p class="hint">
            {speaker && post.player && `${writer} · `}
            {post.at > 0 && <When at={post.at} />}
            {post.edited && " · edited"}
          </p>
        </div>
      </header>
      <div class="post-chips">
        {post.out_of_character && <Chip>Out of character</Chip>}
        {rival && (
          <Chip tone={rival.id === board.me ? "gold solid" : rival.side} icon="flame">
            {rival.id === board.me ? "Calls you out" : `Calls out ${rival.name}`}
          </Chip>
        )}
        {post.aired > 0 && (
          <Chip tone="gold" icon="tv">
            Aired on Episode {post.aired}
          </Chip>
        )}
        {board.booked[post.id] && post.can_air && (
          <Chip tone="good" icon="lock">
            On the card
          </Chip>
        )}
      </div>
      <p class="post-text" dir="auto">
        {post.text}
      </p>
      <Actions post={post} board={board} />
    </article>
  );
}
