; Hot swap. A held game has the magic, the version, the phase, the rules' state, the session and the mission's key and
; checksum, and ends in a CRC-8 of all that comes before. The history and the bookmarks do not fit.

(defconst CHAIN-MAGIC 84)
(defconst CHAIN-VERSION 2)
(defconst CHAIN-STATE 3)
(defconst CHAIN-RATINGS (+ CHAIN-STATE SAVED-SIZE))
(defconst CHAIN-KEY (+ CHAIN-RATINGS RATINGS-SIZE))
(defconst CHAIN-EDITION (+ CHAIN-KEY 3))
(defconst CHAIN-FIRED (+ CHAIN-EDITION 3))
(defconst CHAIN-SESSION (+ CHAIN-FIRED FIRED-BYTES))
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
              '(*view* *cursor* *selected* *via* *order* *plan-depth* *practice* *gained* *accepted*))))
(defmacro keep-byte (name at) `(blob-set! chain ,at (min ,name 255)))
(defmacro take-byte (name at) `(set ,name (blob-ref chain ,at)))

; Planning, execution or reflection.
(defn phase () (cond ((< PLAYING (outcome)) 2) ((zero? (ply)) 0) (else 1)))

; It changes when a later version of the cart changes the mission.
(defn edition (n) (checksum-from (vector-ref *missions* n) 0))

(defn hold-game ()
  (let chain (make-blob PHASE-CHAIN-BYTES))
  (recall *live-ply*)
  (blob-set! chain 0 CHAIN-MAGIC)
  (blob-set! chain 1 CHAIN-VERSION)
  (blob-set! chain 2 (phase))
  (copy-bytes *state* CELLS chain CHAIN-STATE SAVED-SIZE)
  (copy-bytes *ratings* 0 chain CHAIN-RATINGS RATINGS-SIZE)
  (put-triple chain CHAIN-KEY (mission-key (mission)))
  (put-triple chain CHAIN-EDITION (edition (mission)))
  (copy-bytes *fired* 0 chain CHAIN-FIRED FIRED-BYTES)
  (blob-set! chain CHAIN-SESSION (sound-state))
  (with-kept keep-byte)
  (blob-set! chain CHAIN-CRC (chain-crc chain))
  (hold-run chain))

(defn our-chain? (chain) (is (blob-ref chain 0) CHAIN-MAGIC))

; The mission of a held game that is whole and still fits this cart, or nil.
(defn held-mission (chain)
  (let n (and (<= PHASE-CHAIN-BYTES (blob-length chain))
              (is (blob-ref chain 1) CHAIN-VERSION)
              (is (blob-ref chain CHAIN-CRC) (chain-crc chain))
              (mission-with-key (triple-at chain CHAIN-KEY) 0)))
  (and n (is (triple-at chain CHAIN-EDITION) (edition n)) n))

(defn resume (chain n)
  (load-mission (vector-ref *missions* n))
  (load-position chain CHAIN-STATE SAVED-SIZE)
  (mission! n)
  (set *chosen* n)
  (copy-bytes chain CHAIN-RATINGS *ratings* 0 RATINGS-SIZE)
  (with-kept take-byte)
  (begin-history)
  (start-triggers n)
  (copy-bytes chain CHAIN-FIRED *fired* 0 FIRED-BYTES)
  (sound-resume (blob-ref chain CHAIN-SESSION))
  (if (< PLAYING (outcome))
      (do (voice-beat debrief) DEBRIEF)
      (do (voice-beat idle)
          (when (zero? *practice*) (report-start n))
          (take-outlook)
          ; The views that search would hold up the cart's start.
          (show (if (or (< *view* LOOKAHEAD) (and (< COUNTER *view*) (< *view* PREVIEW))) *view* GRID)))))

; The screen to open when the cart goes in.
(defn first-screen ()
  (let chain (take-run our-chain?))
  (let n (and chain (held-mission chain)))
  (let held (if n (resume chain n) chain REFUSED STORY))
  (let fresh (take-contract (contract-id) (contract-threat)))
  (unless (or chain fresh (story-waiting?)) (show-splash))
  (if (and fresh (/= held REFUSED)) fresh held))

(defn refused-screen (key)
  (cond ((is key KEY-EVAL) (if (zero? *accepted*) CONTRACTS START))
        (key nil)
        (else (clear-screen)
              (draw-box 24 26 80 20 DOUBLE-FRAME)
              (draw-big-centred 64 29 1 (words swap.title (large 76) "CHAIN REFUSED"))
              (draw-centred 64 36 (words swap.refused 76 "The saved phase is damaged, or its mission has since changed."))
              (draw-centred 64 40 (words swap.keys 76 "EVAL starts a fresh game."))
              nil)))
