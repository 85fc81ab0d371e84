// What Creative owes. The urgent comes before tonight's card, and the old is folded away after it.

import { BookingButton } from "../desk/booking";
import type { Remedy, Reminder, Todos as TodoList } from "../generated/creative";
import { FormButton, findOffers, OfferButton, OfferControl } from "../kit/forms/offers";
import { Chip } from "../kit/furniture";
import { params, setParams } from "../kit/live/socket";
import { CreativeMoveButton } from "./dialogs";

function Settle({ remedy: { label, action, item, args } }: { remedy: Remedy }) {
  if (action === "creative_move") return <CreativeMoveButton kind={item === "hard" ? "hard" : "soft"} args={args} />;
  const shared = { item, args, class: "btn small", children: label };
  if (action === "plan" || action === "edit_plan") return <BookingButton action={action} {...shared} />;
  return <FormButton action={action} {...shared} />;
}

function Item({ todo }: { todo: Reminder }) {
  const offer = (action: string) => findOffers(todo.offers, action)[0];
  return (
    <li id={`todo-${todo.id}`} class="stack tight" data-todo={todo.kind}>
      <div>
        <p class="eyebrow">{todo.heading}</p>
        {todo.who && (
          <p class="slot-billing">
            {todo.who} {todo.against && <span class="muted">against</span>} {todo.against}
          </p>
        )}
        <p class="small">{todo.text}</p>
        <p class="small muted todo-when">
          Episode {todo.episode}
          {todo.segment > 0 && `, segment ${todo.segment}`}
          {todo.kept && " · kept"}
        </p>
      </div>
      <div class="row tight">
        {todo.booked && (
          <Chip tone="good" icon="check">
            On the card
          </Chip>
        )}
        {todo.remedy && <Settle remedy={todo.remedy} />}
        <OfferControl offer={offer("settle_stakes")} class="small" />
        <span class="grow" />
        <OfferButton offer={offer("keep")} class="ghost small" />
        <OfferButton offer={offer("dismiss")} class="ghost small" />
      </div>
    </li>
  );
}

function List({ items }: { items: Reminder[] }) {
  return (
    <ul class="list todos" hidden={!items.length}>
      {items.map((todo) => (
        <Item key={todo.id} todo={todo} />
      ))}
    </ul>
  );
}

export function UrgentTodos({ todos: { urgent } }: { todos: TodoList }) {
  return (
    <section id="urgent" class="card accent gold stack tight" hidden={!urgent.length}>
      <h2>To do now</h2>
      <List items={urgent} />
    </section>
  );
}

export function Todos({ todos: { urgent, recent, older, older_count, close_clock } }: { todos: TodoList }) {
  const empty = !recent.length && !older_count;
  return (
    <section id="todos" class="card stack tight" hidden={empty && urgent.length > 0 && !close_clock}>
      <div class="card-head">
        <h2>{urgent.length ? "Also to do" : "To do"}</h2>
        {empty && !urgent.length && <span class="small muted">You owe them nothing.</span>}
      </div>
      <List items={recent} />
      {older_count > 0 && (
        <details
          id="older-todos"
          open={"older" in params.value}
          onToggle={({ currentTarget }) => setParams({ older: currentTarget.open ? "1" : "" })}
        >
          <summary>From earlier weeks ({older_count})</summary>
          <List items={older} />
        </details>
      )}
      <OfferButton offer={close_clock} class="small" icon="clock" />
    </section>
  );
}
