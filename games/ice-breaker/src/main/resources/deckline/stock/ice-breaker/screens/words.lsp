; The names that the screens share, and the rooms that many texts have.

; The footer's large line, and the echo above it.
(defmacro headline (key text . values) `(words ,key (large 68) ,text ,@values))
(defmacro echo (key text . values) `(words ,key 125 ,text ,@values))

(deftable-words class-row-name class name 9)
(deftable-words class-letter class letter 1 :capitals name)
(deftable-words class-spoken class spoken 12 :small name)
(deftable-words breaker-name breaker name 12)
(deftable-words breaker-spoken breaker spoken 12 :small name)
(deftable-words effect-text breaker effect 110)
(deftable-words kind-row-name kind name 12)
(deftable-words large-kind-name kind name (large 38))

(defwords state-name state (padded 10) invisible "INVISIBLE" signature "SIGNATURE" hunted "HUNTED")
(defwords grade-name grade 8 clean "CLEAN" noisy "NOISY" wasted "WASTED")
(defwords ending-name ending (large 63)
  nil "" success "CHAIN COMPLETE" partial "PARTIAL RUN" abandoned "ABANDONED" lockout "LOCKOUT")

(defn class-name (class)
  (if (< class GONE) (class-row-name class) (words class.gone.name 9 "EMPTY")))

(defn spoken-class (unit)
  (if (present? unit) (class-spoken (ice-class unit)) (words class.gone.spoken 12 "ice")))

(defn unit-name (unit)
  (words run.unit 20 "ZONE {zone:1} {class:9}" unit (class-name (ice-class unit))))

(defn breaker-line (breaker)
  (echo breaker.line "{breaker:12}: {effect:110}" (breaker-name breaker)
        (effect-text breaker
                     (case breaker (STALL (tuned stall-beats)) (CLOAK (tuned cloak-beats)) (else (tuned shim-beats))))))

; The firmware names a kind by a symbol in capitals.
(defmacro kind-number (kind)
  (let keys (table-column 'kind-key))
  `(case (str ,kind) ,@(map (fn (index) (list (string-upcase (nth keys index)) index)) (range 0 (length keys)))))

; The contract's own kind and threat, where it has them.
(defn contract-line ()
  (let kind (kind-row-name (or (kind-number (contract-kind)) (blob-ref *chain* CHAIN-KIND))))
  (let threat (or (contract-threat) (chain-threat)))
  (str (if (drill?)
           (words contract.drill 30 "{kind:12}  THREAT {threat}  DRILL" kind threat)
           (words contract.terms 30 "{kind:12}  THREAT {threat}" kind threat))
       "  " (fitted chain.name 20 (chain-text *chain* NAME-TEXT))))
