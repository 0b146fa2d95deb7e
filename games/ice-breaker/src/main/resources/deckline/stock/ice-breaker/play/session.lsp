; What the cart remembers around the rules, and the ways from one screen to the next.

; The last four are the run: in play, asking whether to withdraw, held for a hot swap, and just lost.
(defenum BOARD-SCREEN ACCESS-SCREEN STORY-SCREEN BRIEFING-SCREEN DEBRIEF-SCREEN
         RUN-SCREEN CONFIRM-SCREEN HOLD-SCREEN LOST-SCREEN)

(defconst HISTORY-BEATS 120)

; `entry` is the system that the run starts in. Any but the first makes it a drill, which reports nothing.
; `contracted` is 1 if it began under a contract, which a lockout ends before the debrief.
; `kit-changed` is 1 from choosing or spending a breaker until that has been drawn.
; `idle` counts the runtime's beats since the last key, and `history` is the trace after each beat, as a ring.
(deffields *session* SESSION-SIZE
  runtime-clock (mission :word) entry contracted selected kit-changed spawned idle
  (beats :word :called) (history 120))

(defvar *screen* BOARD-SCREEN)
; True until a screen that has just opened has been drawn.
(defvar *fresh* t)
; The deed LINKED or JACKED-IN, from entering a system until its screen has been drawn and that is reacted to.
(defvar *arrival* nil)
; True from INFO until the next key.
(defvar *inspecting* nil)
; The result of the last action: a sentence, and a few words for large lettering.
(defvar *echo* "")
(defvar *headline* "")

; A blob for each chain: the layout of state.lsp, the changes to the tuning, then texts, each after its length.
(defdata *chains*)

(definline chain-count ()
  (vector-length *chains*))

(definline in-run? ()
  (<= RUN-SCREEN *screen*))

(definline drill? ()
  (< 0 (entry)))

(defn shown-trace ()
  (max (trace) (floor (firmware-trace))))

(definline tell (headline echo)
  (set *headline* headline)
  (set *echo* echo))

(defn open-screen (screen)
  (set *screen* screen)
  (set *fresh* t))

(defn open-run (headline echo)
  (open-screen RUN-SCREEN)
  (tell headline echo)
  (set *arrival* JACKED-IN))

(defn signal-tension ()
  (let shown (shown-trace))
  (let highest (highest-awareness))
  (set-value trace (min 100 shown))
  (set-value awareness highest)
  (if (or (= highest HUNTED) (<= (tuned spawn-trace) shown))
      (voice-beat high-tense)
      (voice-beat active-hack))
  (when (changed? STATUS-PART (+ (here) (* 8 (ice-class (here))) (* 64 shown)))
    (voice-status 1 (words oled.run 32 "SYSTEM {system:1}/{systems:1}  TRACE {trace:3}" (+ (system) 1) (chain-systems) shown))
    (voice-status 4 (unit-name (here)))))

(defn chain-text (chain index)
  (let at (word-at chain CHAIN-TEXTS))
  (dotimes (i index)
    (add! at (+ 1 (blob-ref chain at))))
  (blob-text chain (+ at 1) (+ at 1 (blob-ref chain at))))

(defn system-name (index)
  (chain-text *chain* (+ SYSTEM-TEXTS index)))
