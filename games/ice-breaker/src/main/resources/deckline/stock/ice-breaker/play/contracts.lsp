; Starting the cart, and matching the firmware's contract to an authored chain.

(page contracts logic)

(defn start-cart ()
  (voice-start)
  (sound-start)
  (keys-start)
  (set *records* (make-blob (chain-count)))
  (if (contract-id)
      (accept-contract (contract-id) (contract-kind) (contract-threat))
      (open-board)))

; A step of threat counts for more than the wrong kind.
(defn contract-distance (chain kind threat)
  (+ (* 2 (abs (- threat (blob-ref chain CHAIN-THREAT))))
     (if (is (str kind) (text-of KIND-NAMES (blob-ref chain CHAIN-KIND))) 0 1)))

(defn closest-chain (kind threat)
  (let best 0)
  (dotimes (index (chain-count))
    (when (< (contract-distance (vector-ref *chains* index) kind threat)
             (contract-distance (vector-ref *chains* best) kind threat))
      (set best index)))
  best)

; A contract with only an id names its mission, counting from 1. If the closest chain's threat is below the
; contract's, that need not be a capability gap: it is one only when every chain's is.
(defn accept-contract (id kind threat)
  (open-briefing (if threat (closest-chain kind threat) (max 0 (- (min id (chain-count)) 1))))
  (when (and threat (< (highest-threat) threat))
    (voice-moment capability-gap)))

(defn highest-threat ()
  (let highest 0)
  (dotimes (index (chain-count))
    (set highest (max highest (blob-ref (vector-ref *chains* index) CHAIN-THREAT))))
  highest)
