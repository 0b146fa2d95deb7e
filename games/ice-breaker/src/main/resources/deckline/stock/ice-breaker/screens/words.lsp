; The names that the screens share, each table in the order of its constants.

(deftexts CLASS-NAMES "JUNK" "RED" "HUNTER" "BLACK" "EMPTY")
(deftexts STATE-NAMES "INVISIBLE" "SIGNATURE" "HUNTED")
(deftexts BREAKER-NAMES "GHOST" "STALL" "TAP" "HUSH" "CLOAK" "SPIKE" "SHIM" "SCRUB" "DECOY" "CRACK")
(deftexts GRADE-NAMES "CLEAN" "NOISY" "WASTED")
(deftexts KIND-NAMES "PENETRATE" "EXTRACT" "SABOTAGE" "SURVEIL")
(deftexts ENDING-NAMES "RUNNING" "CHAIN COMPLETE" "PARTIAL RUN" "ABANDONED" "LOCKOUT")

; A star stands for the breaker's length in beats.
(deftexts BREAKER-EFFECTS
  "Drops the unit one state."
  "Puts every sweep back * beats."
  "Reveals the unit's threshold, watch and next sweep."
  "Drops this zone's watchers one state and clears their noise."
  "Hides you from the unit's sweeps for * beats."
  "Turns the unit's watch one zone back."
  "Stops the unit climbing for * beats."
  "Returns the unit to invisible and clears its noise."
  "Holds this zone's watchers at signature."
  "Removes the unit for good.")

(defn class-name (class)
  (text-of CLASS-NAMES class))

(defn breaker-name (breaker)
  (text-of BREAKER-NAMES breaker))

(defn unit-name (unit)
  (str "ZONE " unit " " (class-name (ice-class unit))))

; Inlined, so that only the pages that use it hold it.
(definline breaker-effect (breaker)
  (let text (text-of BREAKER-EFFECTS breaker))
  (let star (string-search text "*"))
  (if star
      (str (substring text 0 star)
           (tuned (case breaker (STALL STALL-BEATS) (CLOAK CLOAK-BEATS) (else SHIM-BEATS)))
           (substring text (+ star 1) (string-length text)))
      text))

(page prose prose)

; The contract's own kind and threat, where it has them.
(defn contract-line ()
  (str (or (contract-kind) (text-of KIND-NAMES (blob-ref *chain* CHAIN-KIND)))
       "  THREAT " (or (contract-threat) (chain-threat))
       (if (drill?) "  DRILL  " "  ")
       (chain-text *chain* NAME-TEXT)))
