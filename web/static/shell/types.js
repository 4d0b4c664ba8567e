/** What the shell, the games and the server say to each other. See docs/api.md. */

/**
 * A game as the address holds it.
 * @typedef {object} Saved
 * @property {number} version
 * @property {string} game
 * @property {string} start
 * @property {string[]} moves
 * @property {number} ply How many of the moves are on the board.
 * @property {string[]} seats For each player, "person", "rival" or an engine's level.
 * @property {(string | null)[]} [bots] Who played each seat of a match's game. Not in the address.
 * @property {boolean} [review] Whether it is open for review. Not in the address.
 * @property {number} [guest] The rival to move, once they have asked for advice. Not in the address.
 * @property {boolean} [guarded] Whether the only person has yet to show their goal, since somebody
 *   else had the screen.
 */

/**
 * @template [Position=any]
 * @typedef {object} View
 * @property {{ name: string, score: string | null }[]} players
 * @property {number | null} turn Null once the game is over.
 * @property {{ winner: number | null, text: string } | null} outcome
 * @property {View["outcome"]} ending The outcome after all the moves, those undone too.
 * @property {{ move: string, label: string, player: number, note: string | null }[]} history
 * @property {{ text: string, command: string | null, adviser?: string }} export
 * @property {Position} position
 */

/** @typedef {"win" | "loss" | "topple" | "unknown"} Verdict */

/**
 * @template [Detail=any]
 * @typedef {object} Advice
 * @property {Verdict} verdict
 * @property {string} summary
 * @property {{ move: string, label: string, hint: string } | null} best
 * @property {string[]} plan
 * @property {number[]} blunders Places in the move list, from 0.
 * @property {Detail} detail
 */

/** @typedef {"blunder" | "mistake" | "inaccuracy"} Grade */

/**
 * A review, as far as it has come. Chances are by seat.
 * @typedef {object} Verdicts
 * @property {boolean} exact
 * @property {number[]} start
 * @property {number} total How many turns the game has.
 * @property {{ ply: number, seat: number, best: string | null, loss: number | null,
 *   grade: Grade | null, chances: number[], reason: string }[]} turns
 */

/**
 * Everything that a board draws.
 * @template [Position=any], [Detail=any]
 * @typedef {object} Scene
 * @property {Saved} saved
 * @property {View<Position>} view
 * @property {Advice<Detail> | null} advice Null while it is on its way, and while a goal is covered.
 * @property {boolean} active Whether a person may move.
 * @property {boolean} copying Whether that is a rival at a real table, who gets no advice.
 * @property {boolean} marks
 * @property {number} hint 0, or which of the two steps to show.
 * @property {boolean} shared Whether several people with secrets share the screen.
 * @property {boolean} covered Whether the mover's goal must be kept off that screen.
 * @property {{ better: boolean, other: Position }} [contrast] At a mistake in a review: whether the
 *   view follows the better move or the played one, and the position after the other.
 */

/**
 * What the shell lends to a board or an editor. On a board, the second click of a double click
 * never arrives, except inside an element with the attribute `data-repeats`.
 * @typedef {object} Host
 * @property {HTMLElement} stage A container whose size the layout sets.
 * @property {HTMLElement} tools What a move needs. It is in sight with the board, so keep it low.
 * @property {HTMLElement} working What explains the position. A phone has it below the first screen.
 * @property {(move: string) => void} play
 * @property {(move: string) => void} insert The same, keeping any later moves.
 * @property {() => void} hint
 * @property {(text: string) => void} prompt A phone has room for about 100 letters.
 * @property {(route: string, extra: object) => Promise<any>} ask Asks about the game on the board.
 * @property {(position: object) => Promise<View>} viewOf How an editor's position would look in play.
 * @property {() => void} toggleCover Shows the mover's goal, or covers it again.
 * @property {(error: unknown) => void} fail
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene, stepped: boolean) => Promise<unknown>} show Draws a new position;
 *   `stepped` asks for its last move in motion. Settles when the motion ends.
 * @property {(scene: Scene) => void} update The marks, the hint or the cover changed.
 * @property {(scene: Scene) => void} [advise] The advice arrived.
 * @property {(key: string) => boolean} key Says whether it used the key.
 * @property {() => boolean} [takeBack] Undoes half a move, and says whether there was one.
 * @property {() => void} [close]
 */

/**
 * A game's editor. The draft is plain JSON that is never changed in place: the shell stores it,
 * keeps its history for undo, and leaves the game alone if it ends as it began.
 * @template [Draft=any]
 * @typedef {object} Editor
 * @property {(scene: Scene, blank: boolean) => Draft} draft The first draft. It is `blank` for a
 *   game that `Game.entered` sent straight here.
 * @property {(host: Host, change: Change<Draft>, scene: Scene) => Sheet<Draft>} open
 * @property {(draft: Draft) => object} position What the `edit` route takes. May throw an Error
 *   that says what the draft still lacks.
 * @property {(draft: Draft) => number | null | undefined} [you] The user's seat, where a draft
 *   names it. Null while that is still to be said.
 * @property {(draft: Draft, scene: Scene) => string} [doubt] A question to ask before it is taken.
 */

/**
 * Replaces the draft. Changes in a row with the same `run`, such as typing, are undone as one.
 * @template Draft
 * @typedef {(draft: Draft, run?: string) => void} Change
 */

/**
 * An editor on the stage.
 * @template Draft
 * @typedef {object} Sheet
 * @property {(draft: Draft) => void} show Called at once, and after each change, undo and redo.
 * @property {(key: string) => boolean} [key] Says whether it used the key.
 */

/**
 * A choice in the new-game form. Its value goes to the server under its name.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {[value: string | number, label: string][]} options
 * @property {[least: number, most: number]} [range] Offers a box for any whole number in it too.
 * @property {string | number} initial
 * @property {(choices: Choices) => boolean} [when]
 */

/** @typedef {Record<string, string | number>} Choices */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string[]} rules
 * @property {[term: string, meaning: string][]} terms For Help: the notation, `??`, `*` and the like.
 * @property {[keys: string, action: string][]} keys
 * @property {[Verdict, string][]} legend
 * @property {string} [numbers] What the number on a mark counts.
 * @property {string} exampleMove
 * @property {"beside" | "below"} working Where a desktop has it: by the board, or under the tools.
 * @property {Field[]} fields
 * @property {(choices: Choices) => boolean} [solitaire] Whether these choices seat one player.
 * @property {(choices: Choices) => boolean} [real] Whether they seat rivals at a real table.
 * @property {(choices: Choices) => boolean} [entered] Whether the new game opens in the editor.
 * @property {(view: View, advice: Advice | null) => Choices} [alike] The choices that give another
 *   game of this kind, for one that did not come from the form.
 * @property {(view: View) => boolean} [secret] Whether its players keep goals from each other.
 * @property {(view: View, seats: string[]) => string[]} [seated] Mends seats that this game cannot have.
 * @property {(start: string) => string} origin A start in a few words.
 * @property {(view: View, ply: number) => string} tell The last move in words, to follow its
 *   player's name: "took 6B and put it on 19B".
 * @property {(view: View, advice: Advice) => string} spell The best move as an instruction, which
 *   can be followed without the screen.
 * @property {(advice: Advice) => string} [why] Why the best move is best, where it does not look it.
 * @property {(host: Host, scene: Scene) => Board} board
 * @property {Editor} editor
 */

export {};
