/** What the shell, the games and the server say to each other. See docs/api.md. */

/**
 * A game as the address holds it.
 * @typedef {object} Saved
 * @property {number} version
 * @property {string} game
 * @property {string} start
 * @property {string[]} moves
 * @property {number} ply How many of the moves are on the board.
 * @property {string[]} seats For each player, "person" or an engine's level.
 */

/**
 * @template [Position=any]
 * @typedef {object} View
 * @property {{ name: string, score: string | null }[]} players
 * @property {number | null} turn Null once the game is over.
 * @property {{ winner: number | null, text: string } | null} outcome
 * @property {{ move: string, label: string, player: number, note: string | null }[]} history
 * @property {{ text: string, command: string | null }} export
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

/**
 * Everything that a board draws.
 * @template [Position=any], [Detail=any]
 * @typedef {object} Scene
 * @property {View<Position>} view
 * @property {Advice<Detail> | null} advice
 * @property {boolean} active Whether a person may move.
 * @property {boolean} marks
 * @property {number} hint 0, or which of the two steps to show.
 * @property {boolean} shared Whether several people share the screen.
 */

/**
 * What the shell lends to a board or an editor.
 * @typedef {object} Host
 * @property {HTMLElement} stage
 * @property {HTMLElement} tools
 * @property {(move: string) => void} play
 * @property {(text: string) => void} prompt
 * @property {(route: string, extra: object) => Promise<any>} ask Asks about the game on the board.
 * @property {(error: unknown) => void} fail
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene, stepped: boolean) => Promise<unknown>} show Draws a new position;
 *   `stepped` asks for its last move in motion. Settles when the motion ends.
 * @property {(scene: Scene) => void} update The marks or the hint changed.
 * @property {(scene: Scene) => void} [advise] The advice arrived.
 * @property {(key: string) => boolean} key Says whether it used the key.
 * @property {() => void} [close]
 */

/**
 * A choice in the new-game form. Its value goes to the server under its name.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {[value: string | number, label: string][]} options
 * @property {string | number} initial
 * @property {(choices: Choices) => boolean} [when]
 */

/** @typedef {Record<string, string | number>} Choices */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string[]} rules
 * @property {[keys: string, action: string][]} keys
 * @property {[Verdict, string][]} legend
 * @property {string} [numbers] What the number on a mark counts.
 * @property {string} exampleMove
 * @property {Field[]} fields
 * @property {(choices: Choices) => boolean} [solitaire] Whether these choices have one player.
 * @property {(view: View) => Choices} [alike] The choices that give another game of this kind.
 * @property {(host: Host, scene: Scene) => Board} board
 * @property {(host: Host, view: View) => () => object} editor Gives a way to read the draft.
 */

export {};
