; What a turn leads to outside the rules: the echo's warnings, sound and the voice.

(definline spawn-due? ()
  (and (zero? (spawned)) (<= (tuned spawn-trace) (shown-trace))))

; `grade` is nil unless a breaker was spent.
(defn react (move grade)
  (let climber (and (< 0 (climb)) (mod (climb) 8)))
  (let hunted (<= (* 8 HUNTED) (climb)))
  (let opened (and (is move CUT) (zero? (cuts-left (here)))))
  (cond ((= (ending) LOCKOUT) (lose-run))
        ((/= (ending) RUNNING) (open-screen DEBRIEF-SCREEN))
        (else
         (warn climber hunted)
         (signal-tension)
         (play-cue move grade climber hunted opened)
         (when (or hunted opened (is move LINK) (spawn-due?))
           (speak move (and hunted climber))))))

(defn warn (climber hunted)
  (when (< 0 (landed))
    (set *echo* (str *echo* " " (words turn.swept 19 "A sweep lands."))))
  (when climber
    (set *echo* (str *echo* " " (if hunted
                                    (words turn.hunted 42 "{unit:20} is hunting you." (unit-name climber))
                                    (words turn.signature 42 "{unit:20} has a signature." (unit-name climber))))))
  (when hunted
    (set *headline* (headline turn.hunted.headline "HUNTED"))))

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
        ((is move JACK-IN) (sound-event jack-in))
        (else (sound-event move))))

(defn speak (move hunter)
  (cond ((spawn-due?)
         (spawned! 1)
         (voice-event hunter-spawn :location *spoken-system*)
         (voice-moment hunter-spawn)
         (when *spawn-handler*
           (*spawn-handler*)))
        (hunter (voice-event trace-spike :actor (spoken-class hunter) :location *spoken-system*))
        ((is move LINK)
         (voice-beat phase-transition)
         (voice-event egress :from *spoken-system*))
        (else (speak-of-crack))))

(defn speak-of-crack ()
  (voice-event ice-crack :target (spoken-class (here)) :location *spoken-system*))
