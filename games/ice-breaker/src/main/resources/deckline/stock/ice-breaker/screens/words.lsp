; The names that the screens share.

; (by-row row COLUMN) is a text column's cell, and (by-row row COLUMN OTHER) falls back on another column where that
; is empty. It chooses among literals, which a key can use without building a string.
(defmacro by-row (row column other)
  (let texts (table-column column))
  `(case ,row
     ,@(map (fn (index)
              (list index (nth (if (and other (is (nth texts index) "")) (table-column other) texts) index)))
            (range 0 (length texts)))))

(defn class-name (class)
  (or (by-row class class-name) "EMPTY"))

; The letter that stands for a class where there is no room for its name.
(defn class-letter (class)
  (glyph-at (by-row class class-letter class-name) 0))

(defn spoken-class (unit)
  (or (by-row (ice-class unit) class-spoken class-key) "ice"))

(defn breaker-name (breaker)
  (by-row breaker breaker-name))

(defn kind-name (chain)
  (by-row (blob-ref chain CHAIN-KIND) kind-name))

(defn state-name (state)
  (case state (INVISIBLE "INVISIBLE") (SIGNATURE "SIGNATURE") (HUNTED "HUNTED")))

(defn grade-name (grade)
  (case grade (CLEAN "CLEAN") (NOISY "NOISY") (WASTED "WASTED")))

(defn ending-name ()
  (case (ending) (SUCCESS "CHAIN COMPLETE") (PARTIAL "PARTIAL RUN") (ABANDONED "ABANDONED") (LOCKOUT "LOCKOUT")))

(defn unit-name (unit)
  (str "ZONE " unit " " (class-name (ice-class unit))))

(deftable-texts BREAKER-EFFECTS breaker-effect)

; A star in the text stands for the breaker's length in beats.
(defn breaker-effect (breaker)
  (let text (text-of BREAKER-EFFECTS breaker))
  (let star (string-search text "*"))
  (if star
      (str (substring text 0 star)
           (case breaker (STALL (tuned stall-beats)) (CLOAK (tuned cloak-beats)) (SHIM (tuned shim-beats)) (else "*"))
           (substring text (+ star 1) (string-length text)))
      text))

; The contract's own kind and threat, where it has them.
(defn contract-line ()
  (str (or (contract-kind) (kind-name *chain*))
       "  THREAT " (or (contract-threat) (chain-threat))
       (if (drill?) "  DRILL  " "  ")
       (chain-text *chain* NAME-TEXT)))
