/** The licences, under Help. They are long, so they are fetched when asked for. */

import { noticesText } from "../transport/index.js";
import { byId, say } from "./dom.js";
import { sentence } from "./words.js";

export function setUpNotices() {
  byId("help-notices").addEventListener("toggle", async () => {
    say("notices-text", await noticesText().catch(sentence));
  });
}
