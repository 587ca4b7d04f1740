/** @import { GameAccess } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
/** @import { Places } from "../../rules/table_layout.js" */
/** @import { TableScene } from "./table_scene.js" */
import { clamp, middleOf, united } from "../../rules/geometry.js";
import { isLoose } from "../../rules/piece_group.js";
import { layMove, stowMove } from "../../rules/table_game.js";
import { gathered, liesInFrame, spread, tidied } from "../../rules/table_layout.js";
import { showNotice, showUntilTouched } from "../../shell/notice.js";
import { fill, iconButton, make, showPressed, words } from "../../shell/page.js";
import { Holders } from "./holders.js";
import { TableHand } from "./table_hand.js";

/** @param {string} name @param {string} label @param {() => void} action */
function labelledTool(name, label, action, title = label) {
  const button = iconButton(name, title, action);
  button.append(make("small", "", label));
  return button;
}

/** The tools that sort a table, in a panel that stays shut until it is asked for. None of them counts as a move. */
export class Sorting {
  /** Taps and drags select, as they do with Shift. */
  isSelecting = false;
  selectButton = labelledTool("select", words.select, () => this.setSelecting(!this.isSelecting));
  edgesButton = labelledTool("edge-pieces", words.edges, () => this.toggleEdges(), words.edgesOnly);
  /** On the button, so that no piece is out of sight without a trace. */
  badge = make("b", "badge");
  button = iconButton("sort", words.sortPieces, () => this.setOpen(this.element.hidden));

  /** @param {TableScene} scene @param {GameAccess<TableGame>} access */
  constructor(scene, access) {
    this.scene = scene;
    this.access = access;
    /** @type {Holders} */
    this.holders = new Holders(scene, access, {
      choose: (holder) => this.stow(holder),
      takeOut: (pieces, picksUp) => {
        this.takeOut(pieces);
        if (picksUp && scene.isOnShow(scene.game.groupOf(pieces[0]))) {
          this.hand.pickUp(pieces[0]);
          scene.viewport.element.focus();
        }
      },
    });
    this.hand = new TableHand(scene, this.holders, access);
    const tools = make("div", "row", this.selectButton, this.edgesButton,
      labelledTool("gather", words.gather, () => this.gather()), labelledTool("tidy", words.tidy, () => this.tidy()),
      labelledTool("colours", words.byColour, () => this.sortByColour()));
    this.element = Object.assign(make("div", "sorting", tools, this.holders.element), { hidden: true });
    this.button.append(this.badge);
    this.button.classList.add("badged");
  }

  /** Follows the scene. */
  draw() {
    const { scene, element, badge } = this;
    const hidden = scene.game.groups.length - scene.withinReach.length;
    element.hidden ||= scene.game.isSolved();
    this.isSelecting &&= !element.hidden;
    Object.assign(badge, { textContent: hidden || "", title: fill(words.outOfSight, hidden) });
    showPressed(this.button, !element.hidden);
    showPressed(this.selectButton, this.isSelecting);
    showPressed(this.edgesButton, scene.showsEdgesOnly);
    if (!element.hidden) {
      this.holders.draw();
    }
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.element.hidden = !isOpen;
    this.draw();
  }

  /** @param {boolean} isOn */
  setSelecting(isOn) {
    this.isSelecting = isOn;
    this.draw();
    if (isOn) {
      showUntilTouched(words.selectHelp, this.access.signal);
    }
  }

  toggleEdges() {
    this.hand.putBack();
    this.scene.showsEdgesOnly = !this.scene.showsEdgesOnly;
    this.scene.refresh();
    this.draw();
  }

  /** The selection, or else all loose pieces on show outside the frame. */
  piecesToSort() {
    this.hand.putBack();
    const { game, selection, withinReach } = this.scene;
    if (selection.length > 0) {
      return selection;
    }
    const loose = withinReach.filter(isLoose).map(({ pieces }) => pieces[0]);
    const outside = loose.filter((piece) => !liesInFrame(game, piece));
    if (outside.length < loose.length) {
      showNotice(words.frameStays);
    }
    return outside;
  }

  /** The screen's, so that what is laid out fills it. */
  get aspect() {
    const { width, height } = this.scene.viewport.box;
    return clamp(width / height, 0.6, 2);
  }

  gather(pieces = this.piecesToSort()) {
    this.lay(gathered(this.scene.game, pieces, middleOf(this.scene.viewport.visible), this.aspect));
  }

  tidy() {
    this.lay(tidied(this.scene.game, this.piecesToSort()));
  }

  sortByColour() {
    const { game, selection } = this.scene;
    const sorted = [...this.piecesToSort()].sort((a, b) => game.level.colourRanks[a] - game.level.colourRanks[b]);
    if (selection.length > 0) {
      this.gather(sorted);
    } else {
      this.lay(spread(game, sorted, this.aspect));
    }
  }

  /** Out of their holders and into sight, even on a table with no free spot. @param {number[]} pieces */
  takeOut(pieces) {
    const { scene } = this;
    const near = middleOf(scene.viewport.visible);
    const places = new Map(gathered(scene.game, pieces, near, this.aspect));
    this.hand.putBack();
    scene.showsEdgesOnly &&= pieces.every((piece) => scene.edgePieces.has(piece));
    this.lay(pieces.map((piece) => [piece, places.get(piece) ?? near]));
  }

  /** @param {Places} places */
  lay(places) {
    if (places.length > 0) {
      this.access.play(layMove(places));
      this.scene.viewport.reveal(places.map(([piece]) => this.scene.placeOf(piece)).reduce(united));
    }
  }

  /** Puts in what is held or selected, or else that piece, and opens the holder. @param {number} holder */
  stow(holder, piece = -1) {
    const { game, lifted, selection } = this.scene;
    const meant = [...new Set([...selection, ...lifted])];
    const chosen = meant.length > 0 || piece < 0 ? meant : [piece];
    const loose = chosen.filter((each) => isLoose(game.groupOf(each)));
    this.hand.putBack();
    if (loose.length < chosen.length) {
      showNotice(words.onlyLoose);
    }
    if (loose.length > 0) {
      this.access.play(stowMove(loose, holder));
    }
    this.holders.open(holder);
    this.setOpen(true);
  }
}
