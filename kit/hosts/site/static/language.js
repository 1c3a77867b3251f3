// Runs inside the page before it is first painted, and shows the start page in the language that Python will speak.
{
  const templates = [...document.querySelectorAll("template[lang]")];
  const named = (tag) => templates.find(({ lang }) => lang.toLowerCase() === tag);
  let last;
  try {
    last = localStorage.getItem(`atlantis language ${new URL("./", location.href).pathname}`);
  } catch {}
  const tags = [new URLSearchParams(location.hash.slice(1)).get("lang"), last, ...navigator.languages]
    .map((wish) => (wish ?? "").toLowerCase().replace("_", "-"));
  const chosen = tags.map((tag) => named(tag) ?? named(tag.split("-")[0])).find(Boolean);
  if (chosen && chosen.lang !== document.documentElement.lang) {
    document.documentElement.lang = chosen.lang;
    document.querySelector("#page > .ak").replaceChildren(chosen.content);
    document.querySelector("#status p").textContent = JSON.parse(chosen.dataset.words).waiting;
  }
}
