; What conditions can test and lines can say, besides the two values that signal-tension reports.

; The unit that an event is about, while that is not the one in the operator's zone.
(defvar *culprit* nil)

; What the voice calls the system in play.
(defvar *spoken-system* "")

(definline concerned () (or *culprit* (here)))

(defvalue ice (ice-class (concerned)))
(defdetail ice (spoken-class (concerned)))
(defvalue ice-state (awareness (concerned)))
(defvalue ice-zone (concerned))
(defvalue zone (here))
(defvalue sweep-in (if (present? (here)) (next-sweep (here)) 255))
(defvalue lock (cuts-left (here)))
(defvalue cuts-to-go (cuts-to-go))
(defvalue system (+ (system) 1))
(defvalue systems-left (- (chain-systems) (system) 1))
(defdetail system-name *spoken-system*)
(defvalue beats (beats))
(defvalue alerted (alerted))
(defvalue breaker (slot-breaker (selected)))
(defdetail breaker (breaker-spoken (slot-breaker (selected))))
(defvalue charges (slot-left (selected)))

(defvalue unalerted
  (do (let count 0)
      (dotimes (unit (zones))
        (when (and (present? unit) (/= (awareness unit) HUNTED))
          (inc! count)))
      count))
