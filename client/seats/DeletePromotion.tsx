import { apiUrl, roomUrl } from "../kit/browser";
import { DialogButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { ApiForm } from "../kit/forms/ApiForm";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";

export function DeletePromotion({ canExport }: { canExport?: boolean }) {
  const confirm = (
    <button type="submit" class="btn danger">
      Delete it for good
    </button>
  );
  const dialog = (
    <Dialog id="delete-promotion" title="Delete the promotion">
      <div class="stack">
        <p class="notice danger">
          This deletes every wrestler, Episode and backup of {useShow().promotion.name}, and cannot be undone.{" "}
          {canExport && (
            <>
              To keep a copy, <a href={roomUrl("transfer")}>export it</a> first.
            </>
          )}
        </p>
        <ApiForm id="delete-form" url={apiUrl("promotion")} method="DELETE" footer={confirm}>
          <label class="field">
            <span class="label">Type its name to confirm</span>
            <input type="text" name="name" autoComplete="off" required />
          </label>
        </ApiForm>
      </div>
    </Dialog>
  );
  return (
    <DialogButton class="btn danger" dialog={dialog}>
      <Icon name="trash" />
      Delete the promotion
    </DialogButton>
  );
}
