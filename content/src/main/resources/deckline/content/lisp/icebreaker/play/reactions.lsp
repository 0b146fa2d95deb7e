; What a turn leads to outside the rules: the echo's warnings, sound, the voice, and the report to the firmware.

(defn signal-tension ()
  (sound-value trace (min 100 (shown-trace)))
  (sound-value awareness (highest-awareness))
  (if (or (= (highest-awareness) HUNTED) (<= (tuned SPAWN-TRACE) (shown-trace)))
      (voice-beat high-tense)
      (voice-beat active-hack))
  (voice-status 1 (str "SYSTEM " (+ (system) 1) "/" (chain-systems) "  TRACE " (shown-trace)))
  (voice-status 4 (unit-name (here))))

(page turn logic)

; The voice speaks in lower case, and briefly.
(defn spoken (text)
  (let words "")
  (dotimes (i (min 12 (string-length text)))
    (let code (string-ref text i))
    (set words (str words (char->string (if (and (<= (char "A") code) (<= code (char "Z"))) (+ code 32) code)))))
  words)

(definline spoken-system ()
  (spoken (system-name (system))))

(definline spoken-class (unit)
  (spoken (class-name (ice-class unit))))

; Of the units that climbed this turn, the one that is now most aware. Nil if none did.
(defn worst-climber ()
  (let worst nil)
  (dotimes (unit (zones))
    (when (and (< (was-aware unit) (awareness unit)) (or (not worst) (< (awareness worst) (awareness unit))))
      (set worst unit)))
  worst)

; `move` is nil for a runtime beat, and `grade` is nil unless a breaker was spent.
(defn react (move grade)
  (let climber (worst-climber))
  (let hunted (and climber (= (awareness climber) HUNTED)))
  (let opened (and (is move CUT) (zero? (cuts-left (here)))))
  (cond ((/= (ending) RUNNING) (finish-run))
        (else
         (when (and (not move) (or climber (< 0 (landed))))
           (tell "SWEPT" "The clock runs."))
         (warn climber hunted)
         (signal-tension)
         (play-cue move grade climber hunted opened)
         (speak move (or opened (and grade (/= grade WASTED))) (and hunted climber)))))

(defn warn (climber hunted)
  (when (< 0 (landed))
    (set *echo* (str *echo* " A sweep lands.")))
  (when climber
    (set *echo* (str *echo* " " (unit-name climber) (if hunted " is hunting you." " has a signature."))))
  (when hunted
    (set *headline* "HUNTED")))

; The chip plays one cue at a time, so the most urgent wins.
(defn play-cue (move grade climber hunted opened)
  (cond (hunted (sound-event hunted))
        ((and opened (system-open?)) (sound-event system-open))
        ((is grade WASTED) (sound-event wasted))
        ((is grade NOISY) (sound-event noisy))
        (grade (sound-event clean))
        (opened (sound-event lock-open))
        (climber (sound-event climb))
        ((< 0 (landed)) (sound-event sweep))
        ((is move CUT) (sound-event cut))
        ((is move LINK) (sound-event link))
        (move (sound-event move))))

(defn speak (move broke hunter)
  (cond ((and (zero? (spawned)) (<= (tuned SPAWN-TRACE) (shown-trace)))
         (spawned! 1)
         (voice-event hunter-spawn :location (spoken-system))
         (voice-moment hunter-spawn)
         (when *spawn-handler*
           (*spawn-handler*)))
        ((or hunter (<= (+ (was-trace) (max 1 (tuned BLACK-TRACE))) (shown-trace)))
         (voice-event trace-spike :actor (spoken-class (or hunter (here))) :location (spoken-system)))
        (broke
         (voice-event ice-crack :target (spoken-class (here)) :location (spoken-system)))
        ((is move LINK)
         (voice-beat phase-transition)
         (voice-event egress :from (spoken (system-name (- (system) 1))) :to (spoken-system)))))

; An operator with a reputation is on their own.
(defn orient-assist ()
  (if (and (present? (here)) (< (operator-reputation) (tuned ORIENT-REPUTATION)))
      (case (ice-class (here))
        (JUNK (voice-moment orient-junk))
        (RED (voice-moment orient-red))
        (HUNTER (voice-moment orient-hunter))
        (BLACK (voice-moment orient-black)))
      (voice-moment orient-silent)))

(defn finish-run ()
  (open-screen DEBRIEF-SCREEN)
  (sweeping! 0)
  (voice-beat debrief)
  (voice-status 1 (text-of ENDING-NAMES (ending)))
  (voice-status 4 (str "PAID " (if (drill?) 0 (net-credits))))
  (case (ending)
    (SUCCESS (sound-event success))
    (PARTIAL (sound-event partial))
    (LOCKOUT (sound-event lockout) (voice-moment lockout))
    (else (sound-event abandon)))
  (when (paid-ending?)
    (voice-event egress :from (spoken-system))
    (if (zero? (alerted)) (voice-moment egress-clean) (voice-moment egress-burned)))
  (cond ((drill?) nil)
        ((paid-ending?) (report-success (net-credits) (reputation-gained)))
        ((= (ending) LOCKOUT) (report-failure))
        (else (report-abandoned))))
