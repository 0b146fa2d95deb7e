; Starting the cart, and matching the firmware's contract to an authored chain.

(defn start-cart ()
  (voice-start)
  (sound-start)
  (keys-start)
  (start-career)
  (cond ((contract-id) (accept-contract (contract-id) (contract-kind) (contract-threat)))
        (else (unless (or *held-run* (story-waiting?)) (show-splash))
              (follow-story nil))))

; A step of threat counts for more than the wrong kind, and that for more than having been won.
(defn contract-distance (index kind threat)
  (let chain (vector-ref *chains* index))
  (+ (* 4 (abs (- threat (blob-ref chain CHAIN-THREAT))))
     (if (is (kind-number kind) (blob-ref chain CHAIN-KIND)) 0 2)
     (if (mission-won? index) 1 0)))

; The contract's id decides among the closest.
(defn closest-chain (id kind threat)
  (let closest nil)
  (let least nil)
  (for (index (- (chain-count) 1) -1 -1)
    (let distance (contract-distance index kind threat))
    (cond ((or (not least) (< distance least))
           (set least distance)
           (set closest (list index)))
          ((= distance least) (set closest (cons index closest)))))
  (nth closest (mod id (length closest))))

; A contract with only an id names its mission, counting from 1. If the closest chain's threat is below the
; contract's, that need not be a capability gap: it is one only when every chain's is.
(defn accept-contract (id kind threat)
  (open-briefing (if threat (closest-chain id kind threat) (max 0 (- (min id (chain-count)) 1))))
  (when (and threat (< (highest-threat) threat))
    (signal capability-gap)))

(defn highest-threat ()
  (let highest 0)
  (dotimes (index (chain-count))
    (set highest (max highest (blob-ref (vector-ref *chains* index) CHAIN-THREAT))))
  highest)
