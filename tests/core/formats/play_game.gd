# Loads game.json as a Godot 3 game would, and plays each level's solution.
extends SceneTree

const STEPS := {"l": Vector2.LEFT, "u": Vector2.UP, "r": Vector2.RIGHT, "d": Vector2.DOWN}


func _init() -> void:
	var file := File.new()
	file.open("game.json", File.READ)
	var game: Dictionary = parse_json(file.get_as_text())
	for level in game.levels:
		print(level.title, ": ", "solved" if solves(level, game.legend) else "not solved")
	quit()


func solves(level: Dictionary, legend: Array) -> bool:
	var ground := {}
	var boxes := {}
	for y in level.height:
		for x in level.width:
			var name: String = legend[level.grid[y][x]]
			if not name in ["void", "wall"]:
				ground[Vector2(x, y)] = name.ends_with("target")
			if name.begins_with("box"):
				boxes[Vector2(x, y)] = true
	var player := Vector2(level.start.x, level.start.y)
	for letter in level.solution.to_lower():
		player += STEPS[letter]
		if boxes.erase(player):
			boxes[player + STEPS[letter]] = true
		if not ground.has(player):
			return false
	for box in boxes:
		if not ground.get(box, false):
			return false
	return level.solution.length() == level.par.moves
