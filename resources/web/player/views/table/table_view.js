/** @import { GameAccess, JigsawLevel, View } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
import { nowhere, plus, times, united } from "../../rules/geometry.js";
import { holderCount } from "../../rules/table_game.js";
import { iconButton, make, showPressed, words } from "../../shell/page.js";
import { confirms, directionOfKey, keyOf, turnsPiece, wayOfKey } from "../../viewport/input.js";
import { referenceOf } from "../picture/reference.js";
import { Sorting } from "./sorting.js";
import { openJoins, pieceAfter } from "./table_aids.js";
import { watchPointers } from "./table_pointing.js";
import { TableScene } from "./table_scene.js";

/** @param {JigsawLevel} level @param {GameAccess<TableGame>} access @returns {View} */
export function tableView(level, access) {
  const scene = new TableScene(level, access);
  const sorting = new Sorting(scene, access);
  const [{ viewport, layer }, { hand, holders }] = [scene, sorting];
  const pointedAt = watchPointers(scene, sorting);
  const reference = level.mystery ? null : referenceOf(level, access, viewport.element);
  /** How many groups there were at the last drawing; 0 before the first. */
  let groupCount = 0;

  function draw() {
    const game = access.game();
    const isNew = game !== scene.game || groupCount === 0;
    hand.putBack();
    scene.pointOut([]);
    scene.game = game;
    if (isNew || game.groups.length !== groupCount) {
      scene.selection = [];
      scene.showsEdgesOnly &&= scene.withinReach.length > 1; // Or there would be nothing left to do.
    }
    groupCount = game.groups.length;
    scene.refresh();
    sorting.draw();
    if (scene.showsPicture) {
      access.use("ghost");
    }
    if (isNew && game.groups === game.dealt && innerHeight > 1.2 * innerWidth) {
      access.play(game.uprightDeal());
    }
    if (game.isSolved()) {
      reference?.hide();
    }
    if (isNew || game.isSolved()) {
      viewport.fit();
    }
  }

  /** @param {number} places In reading order. */
  function pickUpNext(places) {
    const groups = scene.withinReach;
    if (groups.length === 0) {
      sorting.setOpen(true);
      return;
    }
    hand.pickUp(pieceAfter(scene.game, groups, hand.lastChosen, places));
    viewport.element.focus();
  }

  /** @param {KeyboardEvent} event */
  function select(event) {
    const piece = hand.held?.piece ?? pointedAt();
    hand.putBack();
    if (event.shiftKey) {
      scene.selectIn(viewport.visible);
    } else if (piece >= 0) {
      scene.toggle(piece);
    }
  }

  /** One thing at a time. @returns {boolean} False if there was nothing to let go of. */
  function letGo() {
    if (hand.held || holders.dragged) {
      hand.putBack();
      holders.letGo();
    } else if (scene.selection.length > 0) {
      scene.select([]);
    } else if (!sorting.element.hidden) {
      sorting.setOpen(false);
      viewport.element.focus();
    } else {
      return false;
    }
    return true;
  }

  /** @type {Record<string, (event: KeyboardEvent) => void>} */
  const commands = {
    n: () => pickUpNext(1),
    b: () => pickUpNext(-1),
    x: select,
    e: () => sorting.toggleEdges(),
    c: () => sorting.gather(),
    u: () => sorting.tidy(),
    o: () => sorting.sortByColour(),
    v: () => reference?.button.click(),
  };
  for (let holder = 0; holder < holderCount; holder += 1) {
    commands[holder + 1] = () => sorting.stow(holder, pointedAt());
  }

  /** @param {KeyboardEvent} event @returns {boolean} */
  function press(event) {
    const [way, key, { held }] = [wayOfKey(event), keyOf(event), hand];
    const inHolder = holders.tray.scroller.element.contains(document.activeElement);
    if (key in commands) {
      commands[key](event);
    } else if (key === "Escape") {
      return letGo();
    } else if (turnsPiece(event)) {
      const meant = [held?.piece, inHolder ? holders.tray.order[holders.tray.current] : pointedAt(), hand.lastChosen];
      hand.turn(meant.find((piece = -1) => piece >= 0) ?? -1);
    } else if (way && held) {
      hand.holdAt(plus(held.by, times(way, scene.game.cut.shortSide * (event.shiftKey ? 1.5 : 0.25))));
    } else if (way && inHolder) {
      holders.tray.focus(directionOfKey(event));
    } else if (way) {
      viewport.move(times(way, 80), nowhere);
    } else if (!confirms(event)) {
      return false;
    } else if (held) {
      hand.putDown();
    } else if (scene.selection.length > 0) {
      hand.pickUp(scene.selection[0]);
    } else {
      pickUpNext(1);
    }
    if (hand.held && !hand.held.grip) {
      const place = scene.placeOf(hand.held.piece);
      viewport.reveal({ ...place, ...plus(place, hand.held.by) });
    }
    return true;
  }

  const ghostButton = iconButton("ghost", words.showPicture, () => {
    showPressed(ghostButton, (scene.showsPicture = !scene.showsPicture));
    layer.invalidate();
    draw();
  });

  return {
    element: make("div", "jigsaw", viewport.element, reference?.element ?? "", sorting.element),
    viewport,
    tools: [...(reference ? [reference.button] : []), ...(reference && access.allowsGhost ? [ghostButton] : []),
      sorting.button],
    help: level.rotates ? `${words.tableHelp} ${words.tableTurnHelp}` : words.tableHelp,
    keys: [["N, B", words.nextPieceKey], ["← ↑ → ↓", words.moveKey], [words.enter, words.holdKey],
      ["T, R", level.rotates ? words.turnKey : ""], ["X", words.selectKey], ["Shift + X", words.selectAllKey],
      ["E", words.edgesOnly], ["C", words.gather], ["U", words.tidy], ["O", words.byColour],
      [`1 – ${holderCount}`, words.holderKey], ["V", reference ? words.reference : ""]],
    keepsR: true,
    draw,
    press,
    hint() {
      const { game } = scene;
      hand.putBack();
      const [pair] = openJoins(game, game.groupOf(hand.lastChosen) ?? game.groups[game.groups.length - 1]);
      sorting.takeOut(pair.filter((piece) => game.groupOf(piece).holder >= 0));
      scene.pointOut(pair);
      scene.refresh();
      sorting.draw();
      viewport.reveal(pair.map((piece) => scene.placeOf(piece)).reduce(united));
    },
  };
}
