// The promo board. The socket says when it has changed, and the posts are fetched a page at a time.
import "./board.css";
import { useState } from "preact/hooks";
import type { BoardPage, BoardPost, PromoBoard } from "../generated/board";
import { apiUrl, roomUrl } from "../kit/browser";
import { OfferButton } from "../kit/forms/offers";
import { Empty, Loading, TopBar } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { start, useShow } from "../kit/live/screen";
import { status } from "../kit/live/socket";
import { useJson } from "../kit/requests";
import { Composer } from "./Composer";
import { Post } from "./Post";

const REPLIES_SHOWN = 3;

function Thread({ posts, board }: { posts: BoardPost[]; board: PromoBoard }) {
  const [first, ...rest] = posts;
  const replies = rest.filter(({ text }) => text);
  const [folded, setFolded] = useState(Math.max(0, replies.length - REPLIES_SHOWN));
  return (
    <li class="card flush thread">
      {first && <Post post={first} board={board} />}
      {replies.length > 0 && (
        <div class="replies">
          {folded > 1 && (
            <button type="button" class="btn small ghost" onClick={() => setFolded(0)}>
              Show {folded} earlier replies
            </button>
          )}
          {replies.slice(folded > 1 ? folded : 0).map((post) => (
            <Post key={post.id} post={post} board={board} />
          ))}
        </div>
      )}
    </li>
  );
}

function Threads({ board, before, turnTo }: { board: PromoBoard; before: number; turnTo(before: number): void }) {
  // The connection is in the address so that a fetch which failed with it is made again when it is back.
  const query = { before: String(before), version: board.version, connection: status.value };
  const { data, problem } = useJson<BoardPage>(apiUrl("board", query));
  const [shown, setShown] = useState(data);
  if (data && data !== shown) setShown(data);
  const page = data ?? shown;
  if (!page) return <Loading problem={problem} />;
  return (
    <>
      {page.threads.length === 0 && (
        <Empty
          icon="mic"
          title="The mic is open"
          text="Call someone out. Creative can air a post on the next show, and you roll it there."
        />
      )}
      <ol class="threads stack" aria-label="Threads, latest first">
        {page.threads.map((posts) => (
          <Thread key={posts[0]?.id} posts={posts} board={board} />
        ))}
      </ol>
      <div class="btn-row">
        {before > 0 && (
          <button type="button" class="btn" onClick={() => turnTo(0)}>
            Latest posts
          </button>
        )}
        {page.older > 0 && (
          <button type="button" class="btn" onClick={() => turnTo(page.older)}>
            Older posts
          </button>
        )}
      </div>
    </>
  );
}

function Muted({ board }: { board: PromoBoard }) {
  const { players } = useShow();
  return (
    <>
      {board.muted
        .flatMap((id) => players[id] ?? [])
        .map(({ id, name }) => (
          <p key={id} class="notice row">
            <span class="grow">{name} is muted.</span>
            <OfferButton offer={board.mute} args={{ player: id, muted: false }} label="Unmute" class="small" />
          </p>
        ))}
    </>
  );
}

function BoardScreen({ screen }: { screen: PromoBoard }) {
  const show = useShow();
  const [before, setBefore] = useState(0);
  const me = show.people[screen.me ?? ""];
  function turnTo(page: number) {
    setBefore(page);
    window.scrollTo(0, 0);
  }
  return (
    <>
      <TopBar current="board" title={show.promotion.name} creative={screen.creative} />
      <main class="page stack promo-board">
        <div class="row">
          <h1 class="grow">Promo board</h1>
          {screen.may_link_discord && screen.post && (
            <a class="btn small" href={roomUrl("discord")}>
              <Icon name="link" />
              Discord
            </a>
          )}
        </div>
        {!screen.post && <Empty icon="mic" title="Not open yet" text="The board opens when the first Episode ends." />}
        {screen.post?.why_not && <p class="notice danger">{screen.post.why_not}</p>}
        {screen.post && !screen.post.why_not && (
          <section class="card accent" aria-label="Write a post">
            <Composer
              offer={screen.post}
              writer={screen.player ?? "creative"}
              placeholder={me ? `The camera is on, ${me.name}.` : "Tell the locker room."}
              label="Post"
              onDone={() => setBefore(0)}
            />
          </section>
        )}
        <Muted board={screen} />
        {screen.post && <Threads board={screen} before={before} turnTo={turnTo} />}
      </main>
    </>
  );
}

start(BoardScreen);
