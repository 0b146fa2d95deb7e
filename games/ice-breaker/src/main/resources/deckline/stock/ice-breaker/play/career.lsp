; What outlasts a run, in the cart's save: the chains that have been won, the purse, and what is owed under contracts.
;
; No deck call debits credits. So a run from the cart's own board pays for its loadout from the purse, and a run under
; a contract from its payout, with any shortfall carried to the next. Either is charged on jacking in.

(defconst MOST-DEBT 65535)

(deffields *career* CAREER-SIZE
  (debt :word))

(defn mission-title (index) (chain-text (vector-ref *chains* index) NAME-TEXT))
(defn mission-worth (index) (blob-ref (vector-ref *chains* index) CHAIN-THREAT))

(defn start-career ()
  (campaign-start *career*)
  (unless *purse*
    (set *purse* (operator-credits))))

; What a loadout may cost. The purse is topped up, so that nobody is stuck.
(defn funds ()
  (if (contract-id) (operator-credits) (max *purse* (tuned least-purse))))

(defn charge-loadout ()
  (contracted! (if (contract-id) 1 0))
  (cond ((drill?) nil)
        ((contract-id) (debt! (min (+ (debt) (price)) MOST-DEBT)))
        (else (set *purse* (- (funds) (price)))))
  (progress-save))

; Takes in a run's pay, and returns what is left of it.
(defn settle (pay)
  (let paid (if (zero? (contracted)) pay (max 0 (- pay (debt)))))
  (if (zero? (contracted))
      (add! *purse* pay)
      (debt! (max 0 (- (debt) pay))))
  (note-result (mission)
               (cond ((/= (ending) SUCCESS) MOMENT-LOSS) ((spotless?) MOMENT-PERFECT) (else MOMENT-FLAWED))
               (and (zero? (contracted)) (reputation-gained)))
  paid)
