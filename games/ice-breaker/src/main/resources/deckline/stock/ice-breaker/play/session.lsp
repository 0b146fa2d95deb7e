; What the cart remembers around the rules, and the ways from one screen to the next.

; The last four are the run: in play, asking whether to withdraw, held for a hot swap, and just lost.
(defenum BOARD-SCREEN BRIEFING-SCREEN DEBRIEF-SCREEN RUN-SCREEN CONFIRM-SCREEN HOLD-SCREEN LOST-SCREEN)

(defconst HISTORY-BEATS 120)

; `entry` is the system that the run starts in. Any but the first makes it a drill, which reports nothing.
; `history` is the trace after each beat, as a ring.
(deffields *session* SESSION-SIZE
  runtime-clock (mission :word) entry selected spawned (beats :word) (history 120))

(defvar *screen* BOARD-SCREEN)
; True until a screen that has just opened has been drawn.
(defvar *fresh* t)
; The slot to redraw along with the selected one, or nil if the loadout strip is up to date.
(defvar *stale-slot* nil)
; True from INFO until the next key.
(defvar *inspecting* nil)
; The current system's name, as the voice says it.
(defvar *spoken-system* "")
; The result of the last action: a sentence, and a few words for large lettering.
(defvar *echo* "")
(defvar *headline* "")

; A blob for each chain: the layout of state.lsp, two bytes of fingerprint, then texts, each after its length.
(defdata *chains*)

; How well each chain has been played since the cart went in.
(defenum UNCLEARED CLEARED PERFECT)
(defvar *records* nil)

(defconst FINGERPRINT-AT (+ CHAIN-HEADER (* MOST-SYSTEMS SYSTEM-SIZE)))
; The systems' names follow these two.
(defenum NAME-TEXT BRIEFING-TEXT SYSTEM-TEXTS)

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

(defn open-run (headline echo)
  (open-screen RUN-SCREEN)
  (tell headline echo)
  (signal-tension)
  (sound-event jack-in))

(defn signal-tension ()
  (sound-value trace (min 100 (shown-trace)))
  (sound-value awareness (highest-awareness))
  (if (or (= (highest-awareness) HUNTED) (<= (tuned SPAWN-TRACE) (shown-trace)))
      (voice-beat high-tense)
      (voice-beat active-hack))
  (voice-status 1 (str "SYSTEM " (+ (system) 1) "/" (chain-systems) "  TRACE " (shown-trace)))
  (voice-status 4 (unit-name (here))))

(page prose prose)

(defn chain-text (chain index)
  (let at (+ FINGERPRINT-AT 2))
  (dotimes (i index)
    (add! at (+ 1 (blob-ref chain at))))
  (blob-text chain (+ at 1) (+ at 1 (blob-ref chain at))))

(defn system-name (index)
  (chain-text *chain* (+ SYSTEM-TEXTS index)))
