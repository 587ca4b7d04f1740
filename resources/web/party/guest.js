// A guest's page. It shows the state that the host sent last.
/** @import { JigsawLevel } from "../player/types.js" */
/** @import { Game, GuestState, LoadedRound, Round } from "./types.js" */
import { make, textButton, words } from "../player/shell/page.js";
import { present, startPage } from "../player/shell/start.js";
import { ownToken } from "../player/storage/storage.js";
import { card, largeText, waitingCard } from "./guest_cards.js";
import { Door } from "./guest_door.js";
import { Link } from "./link.js";
import { RoundAttempt } from "./round_attempt.js";
import { attemptScreen, togetherScreen } from "./round_screen.js";
import { loadRound, partyClock, roundName, SharedGame } from "./rounds.js";

startPage(() => {
  const [news, timeToSeeTheWin] = [new EventTarget(), 1500];
  /** @type {GuestState} */
  let state;
  /** @type {Game | null} Kept until the round is loaded. */
  let hostsCopy = null;
  /** @type {RoundAttempt | null} */
  let attempt = null;
  /** @type {{filled: number[], pieces: number[]}} */
  let hand = { filled: [], pieces: [] };
  let [shown, leaving, readyAt, wake, lingersUntil] = ["", new AbortController(), -1, 0, 0];

  /** Rebuilds only for a new `key`. @param {unknown[]} key @param {(signal: AbortSignal) => HTMLElement} build */
  function show(key, build) {
    if (shown !== JSON.stringify(key)) {
      shown = JSON.stringify(key);
      leaving.abort();
      present(build((leaving = new AbortController()).signal));
    }
  }

  /** @param {string} text */
  const announce = (text) => show([text], () => card(largeText(text)));

  /** @param {Round} round @param {LoadedRound} loaded @param {AbortSignal} signal */
  function contextOf(round, loaded, signal) {
    const clock = () => partyClock(link.now, state.go?.startedAt ?? state.startsAt, (state.go ?? state).endsAt);
    let last = clock();
    return { round, ...loaded, name: roundName(round, state), link, signal,
      clock: () => (lingersUntil ? last : (last = clock())) };
  }

  /** @param {Round} round @param {LoadedRound} loaded */
  function showAttempt(round, loaded) {
    if (hostsCopy && !(attempt?.id === hostsCopy.go && attempt.resumeAt(hostsCopy.heard))) {
      const name = `${state.guest?.code} ${hostsCopy.go} ${state.go?.startedAt}`;
      [attempt, shown] = [new RoundAttempt(loaded.level, hostsCopy, link, name), ""];
    }
    hostsCopy = null;
    const playing = attempt;
    if (playing && playing.id === state.go?.id) {
      show(["attempt", playing.id], (signal) => attemptScreen(contextOf(round, loaded, signal), playing));
    }
  }

  /** @param {Round} round @param {LoadedRound} loaded */
  const showTogether = (round, loaded) => show(["together", state.step], (signal) => {
    const game = new SharedGame(/** @type {JigsawLevel} */ (loaded.level));
    const follow = () => game.follow(hand.filled, hand.pieces);
    news.addEventListener("hand", follow, { signal });
    follow();
    return togetherScreen(contextOf(round, loaded, signal), game, news);
  });

  function showRounds() {
    const { rounds = [], phase, step } = state;
    const loaded = rounds.map((round) => loadRound(round, render));
    const [isLoaded, untilStart] = [loaded.every(Boolean), phase === "playing" ? state.startsAt - link.now : -Infinity];
    const index = state.go ? rounds.findIndex((round) => round.index === state.go?.round) : 0;
    const [round, own] = [rounds[index], loaded[index]];
    if (isLoaded && phase === "lobby" && readyAt !== step && link.send({ type: "ready", step })) {
      readyAt = step;
    }
    if (state.isPaused) {
      announce(words.paused);
    } else if (state.go || (untilStart <= 0 && phase === "playing" && round?.pace === "together")) {
      own ? (state.go ? showAttempt : showTogether)(round, own) : announce(words.loading);
    } else if (phase === "playing" && round && round.pace !== "own" && !round.used) {
      const count = Math.max(1, Math.min(3, Math.ceil(untilStart / 1000)));
      show([count], () => card(make("h2", "", roundName(round, state)), make("p", "countdown", String(count))));
      wake = setTimeout(render, 50);
    } else {
      const waiting = waitingCard(state, link, loaded);
      show([waiting.outerHTML], () => waiting); // A tap on a card that is replaced under it would be lost.
    }
  }

  function render() {
    const status = state.guest?.status;
    clearTimeout(wake);
    if (attempt && attempt.id !== state.go?.id) {
      lingersUntil = attempt.played.game.isSolved() ? performance.now() + timeToSeeTheWin : 0;
      attempt = null;
    }
    if (performance.now() < lingersUntil && !state.go) {
      wake = setTimeout(render, 100);
      return;
    }
    lingersUntil = 0;
    if (!status) {
      show([door.stage, state.claim, state.isDoorOpen, state.teams, words.join], () => door.cardFor(state));
    } else if (status === "admitted") {
      showRounds();
    } else {
      announce(status === "waiting" ? words.awaitingApproval : words.removed);
    }
  }

  const link = new Link("guest", ownToken("party.token"), {
    connected() {
      readyAt = -1;
      door.askAgain();
    },
    state(message) {
      if (state?.isPaused && !message.isPaused) {
        attempt?.resumeAt(attempt.heard); // The host ignored events during the pause.
      }
      hand = message.step === state?.step ? hand : { filled: [], pieces: [] };
      state = message;
      door.stage = state.guest ? "joining" : door.stage;
      render();
    },
    game(message) {
      hostsCopy = message;
      render();
    },
    ack: (message) => attempt?.id === message.go && attempt.noteHeard(message.heard),
    hand({ from, filled, pieces }) {
      hand = { filled: [...hand.filled.slice(0, from), ...filled], pieces };
      news.dispatchEvent(new Event("hand"));
    },
    refused({ why }) {
      if (why === "elsewhere") {
        attempt?.forgetUnsent();
        [attempt, hostsCopy] = [null, null];
        clearTimeout(wake);
        show([why], () => card(largeText(words.elsewhere),
          textButton(words.playHere, () => link.connect(), "primary")));
      } else {
        door.refuse(why);
      }
    },
  });
  const door = new Door(link, render);
  announce(words.loading);
});
