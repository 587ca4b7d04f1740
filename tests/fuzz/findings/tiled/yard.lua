return {
  version = "1.10", luaversion = "5.1", orientation = "orthogonal",
  width = 7, height = 5, tilewidth = 16, tileheight = 16,
  properties = { ["title"] = "Yard" },
  tilesets = {
    { name = "yard", firstgid = 1, tilewidth = 16, tiles = {
      { id = 0, type = "wall" }, { id = 1, properties = { ["isTarget"] = true } },
      { id = 2, class = "box" }, { id = 3, image = "hero.png" } } }
  },
  layers = {
    { type = "tilelayer", name = "Room", visible = true, encoding = "lua", properties = {},
      chunks = { { x = -16, y = 0, width = 7, height = 5, data = { 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 4, 3, 0, 2, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1 } } } },
    { type = "objectgroup", name = "Old", visible = false, objects = { { type = "box", x = -200, y = 20 } } }
  }
}
