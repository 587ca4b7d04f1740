puzzlewright_layer(pw_ui ui WIDGETS USES pw_formats LINKS Qt6::Multimedia Qt6::Svg)
puzzlewright_layer(pw_play_view view WIDGETS USES pw_ui)
puzzlewright_layer(pw_sokoban_view sokoban WIDGETS USES pw_play_view)
puzzlewright_layer(pw_picture_view picture WIDGETS USES pw_play_view)
puzzlewright_layer(pw_session session WIDGETS USES pw_picture_view pw_sokoban_view)
puzzlewright_layer(pw_party_views party WIDGETS USES pw_party pw_session LINKS Qt6::WebSockets)
puzzlewright_layer(pw_player app WIDGETS USES pw_party_views)

puzzlewright_embed(pw_ui icons "*.svg")
puzzlewright_embed(pw_ui app "*.svg")

puzzlewright_program(puzzlewright-player app/main.cpp USES pw_player TITLE "Puzzlewright Player" OPENS pwpub)
