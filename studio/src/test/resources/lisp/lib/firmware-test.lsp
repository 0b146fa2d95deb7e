;;; lib/firmware.lsp, against firmware that answers with junk.

(include "lib/firmware.lsp")

(defvar *pressed* nil)
(defn game-key (key gesture) (set *pressed* (cons (list key gesture) *pressed*)))

(defn bind-call (name function)
  (apply (mac () (list 'set name (list 'quote function))) nil))

(defn answer-all (answer)
  (dolist (name '(mission-contract-id mission-contract-kind mission-contract-threat deck-credits deck-reputation
                  world-handle? world-trace phase-chain-read))
    (bind-call name (fn arguments answer))))

(defn readings ()
  (list (contract-id) (contract-kind) (contract-threat) (operator-credits) (operator-reputation) (firmware-trace)
        (saved-phase-chain)))

(deftest "junk of any kind reads as no answer"
  (let absent (readings))
  (dolist (junk (list t "3" 'junk '(3) (cons :error "x") -1 -0.5 1e30 (/ 0 0) (make-blob 3) (make-vector 256) car))
    (answer-all junk)
    (check-is (readings) absent)))

(deftest "sound answers are taken"
  (answer-all 3)
  (check-is (readings) '(3 nil 3 3 3 3 nil)))

(deftest "a mistake in a call's arguments is not hidden"
  (bind-call 'music-play (fn (handle) handle))
  (check (not (atom (try (fn () (firmware music-play (raise "mistake"))))))))

(deftest "a key's release is not a second press"
  (dolist (event (list (list KEY-CDR 0) (list KEY-CDR 1) (list KEY-INFO 0) (list KEY-INFO 1) (list KEY-INFO 2)))
    (on-key (blob-ref *key-codes* (car event)) (nth event 1)))
  (check-is (reverse *pressed*)
            (list (list KEY-CDR GESTURE-TAP) (list KEY-INFO GESTURE-TAP) (list KEY-INFO GESTURE-LONG))))
