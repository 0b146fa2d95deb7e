; What a turn leads to outside the rules: the echo's warnings, and the events that it raises.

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
         (let tens (div (reported trace) 10))
         (signal-tension)
         (let rose (and (< tens (div (reported trace) 10)) (/= move JACK-IN)))
         (if (or grade climber opened rose (is move LINK) (is move JACK-IN) (< 0 (+ (landed) (broadcaster))) (spawn-due?))
             (announce move grade climber hunted opened rose)
             (if (is move CUT) (signal cut) (signal move))))))

; The voice and the triggers hear all that has happened, the most urgent last, so that its lines are left showing.
(defn announce (move grade climber hunted opened rose)
  (warn climber hunted)
  (play-cue move grade climber hunted opened)
  (announce-move move grade opened)
  (when (< 0 (landed))
    (signal-silently sweep))
  (when (or climber rose (< 0 (broadcaster)) (spawn-due?))
    (announce-danger climber hunted rose)))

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

(defn announce-move (move grade opened)
  (cond (opened
         (signal ice-crack)
         (if (system-open?) (signal-silently system-open) (signal-silently lock-open)))
        (grade (case grade (CLEAN (signal-silently clean)) (NOISY (signal-silently noisy)) (else (signal-silently wasted))))
        ((is move CUT) (signal-silently cut))
        ((is move LINK)
         (voice-beat phase-transition)
         (signal egress)
         (signal-silently link))
        ((is move JACK-IN) (signal-silently jack-in))
        (else (signal-silently move))))

(defn announce-danger (climber hunted rose)
  (when rose
    (signal trace-climb))
  (when (spawn-due?)
    (spawned! 1)
    (signal hunter-spawn)
    (when *spawn-handler*
      (*spawn-handler*)))
  (set *culprit* climber)
  (cond (hunted (signal trace-spike) (signal-silently hunted))
        (climber (signal-silently climb)))
  (when (< 0 (broadcaster))
    (set *culprit* (- (broadcaster) 1))
    (signal black-contact))
  (set *culprit* nil))
