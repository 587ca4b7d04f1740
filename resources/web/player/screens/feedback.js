/** @import { Dialog } from "../shell/dialog.js" */
/** @import { Feedback } from "../types.js" */
import { fill, make, showPressed, textButton, words } from "../shell/page.js";

/**
 * Asks a tester for a rating of a level, and a comment.
 * @param {Dialog} dialog @param {Feedback | undefined} earlier @param {string} fate Says where it goes.
 * @param {(feedback: Feedback) => boolean} save If it fails, the dialog stays, with what was typed.
 */
export function askForFeedback(dialog, earlier, fate, save) {
  let rating = earlier?.rating ?? 0;
  const stars = [1, 2, 3, 4, 5].map((count) => {
    const star = make("button", "star");
    star.setAttribute("aria-label", fill(words.stars, count));
    star.addEventListener("click", () => rate(count === rating ? 0 : count));
    return star;
  });
  /** @param {number} count */
  function rate(count) {
    rating = count;
    stars.forEach((star, index) => {
      star.textContent = index < count ? "★" : "☆";
      showPressed(star, index + 1 === count);
    });
  }
  rate(rating);
  const row = make("div", "stars", ...stars);
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", words.rating);
  const comment = Object.assign(make("textarea"), { value: earlier?.comment ?? "", maxLength: 1000, rows: 4 });
  const finish = () => save({ rating, comment: comment.value.trim() }) && dialog.element.close();
  dialog.show(words.rating, [row, make("label", "tester", words.comment, comment), make("small", "fate", fate)],
    [textButton(words.save, finish, "primary")]);
}
