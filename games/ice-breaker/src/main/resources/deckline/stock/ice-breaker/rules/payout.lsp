; Pricing a run that has ended.

; The parts of the posted sum.
(defenum FINISH NO-ALERT STEALTH NO-DAMAGE ALL-QUIET PAY-PARTS)

(defn share-of (part)
  (case part
    (FINISH (tuned finish-share))
    (NO-ALERT (tuned no-alert-share))
    (STEALTH (tuned stealth-share))
    (NO-DAMAGE (tuned no-damage-share))
    (ALL-QUIET (tuned quiet-share))))

(definline paid-ending? ()
  (or (= (ending) SUCCESS) (= (ending) PARTIAL)))

(defn earned? (part)
  (and (paid-ending?)
       (zero? (case part
                (FINISH 0)
                (NO-ALERT (alerted))
                (STEALTH (cracks))
                (NO-DAMAGE (wastes))
                (else (loud-exits))))))

; No unit hunted, no CRACK spent and nothing wasted, so far.
(definline spotless? ()
  (zero? (+ (alerted) (cracks) (wastes))))

(defn systems-cleared ()
  (if (paid-ending?) (+ (system) 1) (system)))

; `amount`, cut down to the share of the chain that was cleared.
(defn cleared-share (amount)
  (div (* amount (systems-cleared)) (chain-systems)))

(defn earned-percent ()
  (let percent 0)
  (dotimes (part PAY-PARTS)
    (when (earned? part)
      (add! percent (share-of part))))
  (min percent 100))

(defn posted-share (percent)
  (cleared-share (div (* (chain-payout) percent) 100)))

(defn gross-credits ()
  (posted-share (earned-percent)))

; What a contract pays an operator who owes nothing.
(defn net-credits ()
  (max 0 (- (gross-credits) (price))))

(defn reputation-gained ()
  (if (paid-ending?) (cleared-share (chain-threat)) 0))
