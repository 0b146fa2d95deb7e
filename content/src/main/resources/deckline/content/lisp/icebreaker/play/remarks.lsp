; The events that a run gives the voice.

(page remarks errand)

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

(defn remark-on-spawn ()
  (voice-event hunter-spawn :location (spoken-system))
  (voice-moment hunter-spawn))

(defn remark-on-spike (unit)
  (voice-event trace-spike :actor (spoken-class unit) :location (spoken-system)))

(defn remark-on-crack ()
  (voice-event ice-crack :target (spoken-class (here)) :location (spoken-system)))

(defn remark-on-egress (index)
  (voice-event egress :from (spoken (system-name index))))
