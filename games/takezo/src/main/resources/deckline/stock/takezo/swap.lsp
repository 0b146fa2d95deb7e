; Hot swap. The phase chain holds the magic, the version, the phase, the rules' state, the operator's pointing and the
; sound's state, and ends in a CRC-8 of all that comes before. The history and the bookmarks do not fit.

(page swap screen)

(defconst CHAIN-MAGIC 84)
(defconst CHAIN-VERSION 1)
(defconst CHAIN-STATE 3)
(defconst CHAIN-SESSION (+ CHAIN-STATE SAVED-SIZE))
(defconst CHAIN-CRC (- PHASE-CHAIN-BYTES 1))

; CRC-8 with the polynomial 0x07, a byte at a time.
(defmacro defcrc (name)
  `(defbytes ,name ,@(map (fn (crc)
                            (dotimes (i 8) (set crc (bit-and 255 (bit-xor (* 2 crc) (if (< crc 128) 0 7)))))
                            crc)
                          (range 0 256))))
(defcrc CRC-STEPS)

(defn chain-crc (chain)
  (let crc 0)
  (dotimes (i CHAIN-CRC) (set crc (blob-ref CRC-STEPS (bit-xor crc (blob-ref chain i)))))
  crc)

; Expands (each variable offset) for the variables that the chain keeps, a byte each.
(defmacro with-kept (each)
  (let at (constant 'CHAIN-SESSION))
  `(do ,@(map (fn (name) (set at (+ at 1)) (list each name at))
              '(*view* *cursor* *selected* *via* *order* *plan-depth* *practice* *earned* *accepted*))))
(defmacro keep-byte (name at) `(blob-set! chain ,at ,name))
(defmacro take-byte (name at) `(set ,name (blob-ref chain ,at)))

; Planning, execution or reflection.
(defn phase () (cond ((< PLAYING (outcome)) 2) ((zero? (ply)) 0) (else 1)))

(defn write-chain ()
  (let chain (make-blob PHASE-CHAIN-BYTES))
  (recall *live-ply*)
  (blob-set! chain 0 CHAIN-MAGIC)
  (blob-set! chain 1 CHAIN-VERSION)
  (blob-set! chain 2 (phase))
  (copy-bytes *state* CELLS chain CHAIN-STATE SAVED-SIZE)
  (blob-set! chain CHAIN-SESSION (sound-state))
  (with-kept keep-byte)
  (blob-set! chain CHAIN-CRC (chain-crc chain))
  (save-phase-chain chain))

(defn blank-chain? (chain)
  (let sum 0)
  (dotimes (i (blob-length chain)) (add! sum (blob-ref chain i)))
  (zero? sum))

(defn chain-mission (chain)
  (let at (+ CHAIN-STATE (- MISSION-AT CELLS)))
  (+ (blob-ref chain at) (* 256 (blob-ref chain (+ at 1)))))

(defn intact-chain? (chain)
  (and (is (blob-length chain) PHASE-CHAIN-BYTES)
       (is (blob-ref chain 0) CHAIN-MAGIC)
       (is (blob-ref chain 1) CHAIN-VERSION)
       (is (blob-ref chain CHAIN-CRC) (chain-crc chain))
       (< (chain-mission chain) (vector-length *missions*))))

(defn resume (chain)
  (load-mission (vector-ref *missions* (chain-mission chain)))
  (load-position chain CHAIN-STATE SAVED-SIZE)
  (with-kept take-byte)
  (save-phase-chain (make-blob PHASE-CHAIN-BYTES))
  (set *chosen* (mission))
  (begin-history)
  (sound-value turn (turn))
  (sound-resume (blob-ref chain CHAIN-SESSION))
  (voice-beat active-hack)
  (if (< PLAYING (outcome)) DEBRIEF (show (if (< *view* PREVIEW) *view* GRID))))

; The screen to open when the cart goes in.
(defn read-chain ()
  (let chain (saved-phase-chain))
  (cond ((or (not chain) (blank-chain? chain)) CONTRACTS)
        ((intact-chain? chain) (resume chain))
        (else REFUSED)))

(defn first-screen ()
  (keys-start)
  (set *won* (make-blob (vector-length *missions*)))
  (let saved (read-chain))
  (let fresh (take-contract (contract-id) (contract-threat)))
  (if (and fresh (/= saved REFUSED)) fresh saved))

(defn refused-screen (key)
  (cond ((is key KEY-EVAL) (if (zero? *accepted*) CONTRACTS START))
        (else (clear-screen)
              (draw-box 24 26 80 20 DOUBLE-FRAME)
              (draw-big-centred 64 29 1 "CHAIN REFUSED")
              (draw-centred 64 36 "The saved phase is damaged, or is not a game of this cart.")
              (draw-centred 64 40 "EVAL starts a fresh game.")
              nil)))
