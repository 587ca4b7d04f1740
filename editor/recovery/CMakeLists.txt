target_sources(pw_editor PRIVATE
    autosave.cpp
    recovery_offer.cpp
    recovery_slot.cpp
)
