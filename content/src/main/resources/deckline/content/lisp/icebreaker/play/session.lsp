; What the cart remembers around the rules, and the ways from one screen to the next.

; The last three are the run: in play, asking whether to withdraw, and held for a hot swap.
(defenum BOARD-SCREEN BRIEFING-SCREEN DEBRIEF-SCREEN RUN-SCREEN CONFIRM-SCREEN HOLD-SCREEN)

(defconst HISTORY-BEATS 120)

; `entry` is the system that the run starts in. Any but the first makes it a drill, which reports nothing.
; `history` is the trace after each beat, as a ring.
(deffields *session* SESSION-SIZE
  runtime-clock (mission :word) entry selected inspecting spawned (beats :word) (history 120))

(defvar *screen* BOARD-SCREEN)
; True until a screen that has just opened has been drawn.
(defvar *fresh* t)
; The result of the last action: a sentence, and a few words for large lettering.
(defvar *echo* "")
(defvar *headline* "")

; A blob for each chain: the layout of state.lsp, two bytes of fingerprint, then texts, each after its length.
(defdata *chains*)

(defconst FINGERPRINT-AT (+ CHAIN-HEADER (* 5 SYSTEM-SIZE)))
; The systems' names follow these two.
(defenum NAME-TEXT BRIEFING-TEXT SYSTEM-TEXTS)

(defn chain-text (chain index)
  (let at (+ FINGERPRINT-AT 2))
  (dotimes (i index)
    (add! at (+ 1 (blob-ref chain at))))
  (blob-text chain (+ at 1) (+ at 1 (blob-ref chain at))))

(defn system-name (index)
  (chain-text *chain* (+ SYSTEM-TEXTS index)))

(definline chain-count ()
  (vector-length *chains*))

(definline in-run? ()
  (<= RUN-SCREEN *screen*))

(definline drill? ()
  (< 0 (entry)))

(defn shown-trace ()
  (max (trace) (floor (firmware-trace))))

(defn tell (headline echo)
  (set *headline* headline)
  (set *echo* echo))

(defn open-screen (screen)
  (set *screen* screen)
  (set *fresh* t))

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

(defn open-run (headline echo)
  (open-screen RUN-SCREEN)
  (tell headline echo)
  (signal-tension)
  (sound-event jack-in))
