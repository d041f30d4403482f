export default {
  "a pack to print": async (page, { press, screen, visit }) => {
    await visit("#/print", ".leaf");
    await press("crowns.name").then(() => screen("[data-link*=crowns]"));
  },
};
