; What a turn came to, which decides its words and its event. The sound of a deed from OPENED on is heard before that of
; a climb or a sweep.

(defenum STEPPED WAITED WEAKENED LINKED JACKED-IN
         OPENED OPENED-SYSTEM OPENED-QUIETLY
         SPENT-CLEANLY SPENT-NOISILY SPENT-IN-VAIN TAPPED-CLEANLY TAPPED-NOISILY)

(defevents DEED-EVENTS
  move move cut link jack-in
  lock-open system-open system-open
  clean noisy wasted clean noisy)

(defwords deed-headline turn (large 68)
  step.headline "ZONE {zone:1}" wait.headline "WAITING" cut.headline "CUT" link.headline "LINKED" nil ""
  open.headline "OPEN" system-open.headline "SYSTEM OPEN" system-open.headline "SYSTEM OPEN"
  clean.headline "CLEAN" noisy.headline "NOISY" wasted.headline "WASTED" clean.headline "CLEAN" noisy.headline "NOISY")

; Two warnings may be added to these.
(defwords deed-echo turn 62
  step "You move on."
  wait "You hold still."
  cut "The lock weakens."
  link "The connection moves on, and the trace goes with it."
  nil ""
  open "The lock gives."
  system-open "Every lock is cut."
  system-quiet "Every lock is cut, and the system is quiet."
  clean "The breaker lands without a sound."
  noisy "The breaker lands, and the neighbours hear it."
  wasted "Wasted: the breaker burns and nothing changes."
  tap "Threshold {noise}: it climbs each time its noise reaches that."
  tap "Threshold {noise}: it climbs each time its noise reaches that.")

; For each move below SPEND. Those that end a run have no words of their own.
(defbytes MOVE-DEEDS STEPPED STEPPED WEAKENED WAITED LINKED STEPPED STEPPED)

; After the cut.
(defn cutting-deed ()
  (cond ((< 0 (cuts-left (here))) WEAKENED)
        ((not (system-open?)) OPENED)
        ((system-quiet?) OPENED-QUIETLY)
        (else OPENED-SYSTEM)))

; Before the breaker is spent.
(defn spending-deed (breaker)
  (let grade (grade-here breaker))
  (kit-changed! 1)
  (cond ((= grade WASTED) SPENT-IN-VAIN)
        ((= grade NOISY) (if (= breaker TAP) TAPPED-NOISILY SPENT-NOISILY))
        (else (if (= breaker TAP) TAPPED-CLEANLY SPENT-CLEANLY))))
