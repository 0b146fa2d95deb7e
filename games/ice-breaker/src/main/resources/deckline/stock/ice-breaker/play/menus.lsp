; Opening the mission board and a briefing, each with a fresh run behind it.

(defn choose-mission (index)
  (fill-bytes *session* MISSION-AT (- SESSION-SIZE MISSION-AT) 0)
  (mission! index)
  (new-run (vector-ref *chains* index)))

(defn open-menu (screen)
  (open-screen screen)
  (tell "" "")
  (sound-value trace 0)
  (sound-value awareness INVISIBLE)
  (sound-event menu)
  (voice-beat mission-brief)
  (voice-status 1 "ICE BREAKER")
  (voice-status 4 (if (= screen BOARD-SCREEN) "CHOOSE A CONTRACT" "BUY A LOADOUT")))

(defn open-board ()
  (choose-mission (mission))
  (open-menu BOARD-SCREEN))

(defn open-briefing (index)
  (choose-mission index)
  (open-menu BRIEFING-SCREEN))
