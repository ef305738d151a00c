// Hides the board that the file holds until the game is ready, wherever another may be meant.
{
  const root = document.documentElement;
  const drawn = new URLSearchParams(root.dataset.setup);

  /** @returns {boolean} */
  const linksElsewhere = () =>
    [...new URLSearchParams(location.search)].some(
      ([name, value]) => drawn.get(name) !== value && !/^(utm_\w+|\w+clid)$/.test(name),
    ) ||
    // What a link leaves out is the default, which on another game's page is not what was drawn.
    (location.search !== "" && root.dataset.setup !== root.dataset.usual);

  /** @returns {boolean} */
  const resumesMoves = () => {
    try {
      const { address, game } = JSON.parse(sessionStorage.getItem("nim.game") ?? "{}");
      return address === location.search && game.includes("moves=");
    } catch {
      return false;
    }
  };

  const isElsewhere = linksElsewhere() || resumesMoves();
  const mark = () => root.toggleAttribute("data-waiting", isElsewhere || location.hash.length > 1);
  mark();
  addEventListener("hashchange", mark);
  root.dataset.script = "";

  // The game reads the link properly. This keeps the answers hidden until then, or without it.
  /** @param {string} text @returns {string} */
  const decoded = (text) => text.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(+`0x${code}`));
  if (/\bhelp\W+off/i.test(decoded(decoded(location.search)))) root.dataset.help = "off";
}
