; Opening the mission board and a briefing, each with a fresh run behind it.

(defn choose-mission (index)
  (fill-bytes *session* MISSION-AT (- SESSION-SIZE MISSION-AT) 0)
  (mission! index)
  (new-run (vector-ref *chains* index)))

(defn open-menu (screen)
  (open-screen screen)
  (tell "" "")
  (set-value trace 0)
  (set-value awareness INVISIBLE)
  (start-triggers (and (= screen BRIEFING-SCREEN) (mission)))
  (voice-beat mission-brief)
  (signal menu)
  (voice-status 1 (fitted cart.name 32 (cart-name)))
  (voice-status 4 (if (= screen BOARD-SCREEN)
                      (words board.status 32 "CHOOSE A CONTRACT")
                      (words briefing.status 32 "BUY A LOADOUT"))))

(defn open-board ()
  (review-campaign)
  (choose-mission (mission))
  (open-menu BOARD-SCREEN))

; The story stands between the board and a briefing, and between a debrief and the board.
(defn follow-story (key)
  (set *screen* STORY-SCREEN)
  (case (story-screen key)
    (TO-MISSION (open-briefing (story-mission)))
    (TO-BOARD (mission! (mission-to-offer (mission)))
              (open-board))))

(defn open-briefing (index)
  (choose-mission index)
  (open-menu BRIEFING-SCREEN)
  (signal briefing))
