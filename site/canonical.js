// Names the page's canonical address, for search engines, only while its address says no more than that.
// Browsers' own Share buttons and chat previews pass on the canonical address in place of the real one,
// and previews run no script, so it is not in the file.
{
  const link = document.createElement("link");
  link.rel = "canonical";
  link.href = new URL(document.documentElement.dataset.canonical ?? "", location.href).href;
  const { pathname } = location;

  /** @returns {void} */
  const follow = () => {
    if (location.search || location.hash || location.pathname !== pathname) link.remove();
    else document.head.append(link);
  };
  follow();
  for (const type of ["popstate", "nim:address"]) addEventListener(type, follow);
}
