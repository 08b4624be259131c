// The types of the server's messages are made from protocol/schema.json, by scripts/generate-types.js.

/** @import {Invitation, ScenarioEntry} from "../../protocol/schema.js" */

/**
 * @typedef {Required<ScenarioEntry>} Scenario As its own route gives it.
 * @typedef {Omit<Invitation, "side" | "role" | "groups" | "under_way">} Terms What a view and an invitation have in common.
 */

/**
 * A screen. `shown` is called once it is on the page, and `close` stops whatever it has running.
 * @typedef {{element: HTMLElement, shown?: () => void, close?: () => void}} Page
 */

export {};
