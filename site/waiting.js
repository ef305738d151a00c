// Hides the board that the file holds until the game is ready, wherever another may be meant.
{
  const root = document.documentElement;

  /** @returns {boolean} */
  const linksElsewhere = () => {
    const own = location.search.split(/[?&]/).filter((pair) => pair && !/^(utm_\w+|\w+clid)=/.test(pair));
    return own.length > 0 && `?${own.join("&")}` !== root.dataset.setup;
  };

  /** Errs towards yes. @returns {boolean} */
  const resumesMoves = () => {
    try {
      const { frame, setup } = root.dataset;
      const record = JSON.parse(sessionStorage[`nim.game@${frame}`] ?? sessionStorage["nim.game"] ?? "{}");
      /** @type {{ address?: string, game: string }[]} */
      const games = record.games ?? [record];
      return games.some(
        (it) => (it.address === location.search || it.address === setup) && it.game.includes("moves="),
      );
    } catch {
      return false;
    }
  };

  const hasBoard = !root.hasAttribute("data-boardless");
  let isElsewhere = hasBoard && (linksElsewhere() || resumesMoves());
  const mark = () => {
    root.toggleAttribute("data-waiting", isElsewhere || location.hash.length > 1);
    root.toggleAttribute("data-guide", location.hash.startsWith("#guide"));
  };
  mark();
  addEventListener("hashchange", mark);
  // From then on, any wait is for the other program, and the file's board is out of date.
  document.addEventListener("nim:ready", () => {
    isElsewhere = true;
    mark();
  });
  // Until the game writes the switch's links, they lack the game and the view.
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[hreflang]");
    if (link && !("ready" in root.dataset))
      Object.assign(link, { search: location.search, hash: location.hash });
  });
  root.dataset.script = "";
  root.toggleAttribute("data-no-full-screen", !document.fullscreenEnabled);
  root.toggleAttribute("data-no-share-sheet", !("share" in navigator));
  try {
    root.toggleAttribute("data-folded", JSON.parse(localStorage["nim.preferences"]).folded === true);
  } catch {
    // Explain is open unless it is known to have been folded.
  }

  // The game reads the link properly. This keeps the answers hidden until then, or without it.
  /** @param {string} text @returns {string} */
  const decoded = (text) => [...new URLSearchParams(text)].map((pair) => pair.join("=")).join("&");
  const address = decoded(decoded(location.search + location.hash));
  if (/\bhelp\b(?!=on(?:[&#]|$))/i.test(address)) root.dataset.help = "off";
}
