// Sets the language and the theme before anything is painted. The app takes both over once it runs.
{
  /** @type {(name: string, allowed: string[]) => string | undefined} */
  const setting = (name, allowed) => {
    try {
      const [, value] = JSON.parse(localStorage.getItem("deduce2:map:settings") ?? "")[name];
      return allowed.find((choice) => choice === value);
    } catch {
      return undefined;
    }
  };
  const languages = ["en", "es"];
  const spoken = [...navigator.languages, navigator.language].map((tag) => tag.slice(0, 2));
  const root = document.documentElement;
  root.dataset.browserLanguage = spoken.find((tag) => languages.includes(tag)) ?? "en";
  root.lang = setting("language", languages) ?? root.dataset.browserLanguage;
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = setting("theme", ["light", "dark"]) ?? (dark ? "dark" : "light");
}
