// The messages of the session, as package pages defines them in screen.go and command.go.

/**
 * @typedef {object} Update
 * @property {number} ack The `seq` of the last command that the server has taken up.
 * @property {Screen} [screen] Absent when nothing on it has changed.
 * @property {Effect[]} [effects]
 *
 * @typedef {object} Screen
 * @property {string} company
 * @property {string} user
 * @property {{id: number, caption: string, category: string}[]} [directory]
 * @property {View[]} [views] The stack of open pages, bottom first.
 * @property {Dialog} [dialog]
 *
 * @typedef {object} View
 * @property {number} id
 * @property {number} pageId
 * @property {string} caption
 * @property {string} [title]
 * @property {string} [bookmark]
 * @property {string[]} [commands]
 * @property {Action[]} [actions]
 * @property {Control[]} [content]
 * @property {Control[]} [factBoxes]
 *
 * @typedef {object} Action
 * @property {string} name
 * @property {string} caption
 * @property {string} [toolTip]
 * @property {boolean} enabled
 *
 * @typedef {object} Control
 * @property {"group" | "field" | "repeater" | "part" | "addIn"} kind
 * @property {string} name
 * @property {string} [caption]
 * @property {Control[]} [children]
 * @property {Field} [field]
 * @property {Grid} [grid]
 * @property {View} [part] Absent until the part has loaded.
 * @property {AddIn} [addIn]
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} caption
 * @property {string} [toolTip]
 * @property {"text" | "multiline" | "number" | "boolean" | "option"} type
 * @property {string} value
 * @property {string[]} [options]
 * @property {boolean} [editable]
 * @property {string} [error]
 * @property {"lookup" | "drillDown"} [button]
 *
 * @typedef {object} Grid
 * @property {Column[]} [columns]
 * @property {Row[]} [rows]
 * @property {boolean} [more]
 *
 * @typedef {object} Column
 * @property {string} name
 * @property {string} caption
 * @property {Field["type"]} type
 * @property {boolean} [filterable]
 * @property {boolean} [sortable]
 * @property {string} [filter]
 * @property {"ascending" | "descending"} [sort]
 *
 * @typedef {object} Row
 * @property {string} bookmark
 * @property {Field[]} cells
 * @property {boolean} [current]
 * @property {boolean} [selected]
 *
 * @typedef {object} AddIn
 * @property {string} resources The path under which the add-in's files are served.
 * @property {string[]} [scripts]
 * @property {string[]} [styleSheets]
 * @property {string} [startupScript]
 * @property {number} height
 *
 * @typedef {object} Dialog
 * @property {number} id
 * @property {"confirm" | "message" | "error" | "upload"} kind
 * @property {string} text
 * @property {string} [default] The answer that has the focus.
 *
 * @typedef {{type: "call", view: number, control: string, method: string, args: unknown[]}
 *   | {type: "done", seq: number, failed?: boolean}
 *   | {type: "hyperlink", url: string}
 *   | {type: "download", name: string, data?: string}} Effect
 *
 * @typedef {object} Command
 * @property {string} type
 * @property {number} [view]
 * @property {number} [dialog]
 * @property {number} [page]
 * @property {string} [control]
 * @property {string} [value]
 * @property {string} [bookmark]
 * @property {string[]} [rows]
 * @property {unknown[]} [args]
 * @property {string} [data]
 */
export {};
