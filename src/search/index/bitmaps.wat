;; The passes over whole bitmaps, which take 128 or 64 bits at a step here and 32 in JavaScript.
;; Every argument is an address in scratch memory, but for `size`: the bytes of one bitmap, a multiple of 16.
(module
  (import "scratch" "memory" (memory 1))

  (func (export "and") (param $result i32) (param $a i32) (param $b i32) (param $size i32) (local $at i32)
    (loop $next
      (v128.store (i32.add (local.get $result) (local.get $at))
        (v128.and
          (v128.load (i32.add (local.get $a) (local.get $at)))
          (v128.load (i32.add (local.get $b) (local.get $at)))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $size)))))

  (func (export "or") (param $result i32) (param $a i32) (param $b i32) (param $size i32) (local $at i32)
    (loop $next
      (v128.store (i32.add (local.get $result) (local.get $at))
        (v128.or
          (v128.load (i32.add (local.get $a) (local.get $at)))
          (v128.load (i32.add (local.get $b) (local.get $at)))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $size)))))

  (func (export "not") (param $result i32) (param $a i32) (param $size i32) (local $at i32)
    (loop $next
      (v128.store (i32.add (local.get $result) (local.get $at))
        (v128.not (v128.load (i32.add (local.get $a) (local.get $at)))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $size)))))

  (func (export "count") (param $a i32) (param $size i32) (result i32) (local $at i32) (local $count i64)
    (loop $next
      (local.set $count (i64.add (local.get $count) (i64.popcnt (i64.load (i32.add (local.get $a) (local.get $at))))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $size))))
    (i32.wrap_i64 (local.get $count)))

  ;; An entity's rows but its last are a run of ones in `extra`. Adding any of their bits carries into that last row.
  (func (export "toEntities") (param $result i32) (param $offers i32) (param $extra i32) (param $size i32)
    (local $at i32) (local $word i64) (local $runs i64) (local $sum i64) (local $carry i64)
    (loop $next
      (local.set $word (i64.load (i32.add (local.get $offers) (local.get $at))))
      (local.set $runs (i64.load (i32.add (local.get $extra) (local.get $at))))
      (local.set $sum
        (i64.add (i64.add (local.get $runs) (i64.and (local.get $word) (local.get $runs))) (local.get $carry)))
      ;; The sum overflows if the top bit is in a run, and is either an offer or was carried into.
      (local.set $carry
        (i64.shr_u
          (i64.and (local.get $runs) (i64.or (local.get $word) (i64.xor (local.get $sum) (i64.const -1))))
          (i64.const 63)))
      (i64.store (i32.add (local.get $result) (local.get $at))
        (i64.and (i64.or (local.get $sum) (local.get $word)) (i64.xor (local.get $runs) (i64.const -1))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $size)))))

  ;; Each entity's bit spreads down its run of ones in `extra`, twice as far with each step.
  (func (export "toOffers") (param $result i32) (param $entities i32) (param $extra i32) (param $size i32)
    (local $word i64) (local $runs i64) (local $step i64)
    (loop $next
      (local.set $size (i32.sub (local.get $size) (i32.const 8)))
      (local.set $runs (i64.load (i32.add (local.get $extra) (local.get $size))))
      ;; A run may go on from the word above.
      (local.set $word
        (i64.or
          (i64.load (i32.add (local.get $entities) (local.get $size)))
          (i64.and (local.get $runs) (i64.shl (local.get $word) (i64.const 63)))))
      (local.set $step (i64.const 1))
      (loop $spread
        (local.set $word
          (i64.or (local.get $word) (i64.and (local.get $runs) (i64.shr_u (local.get $word) (local.get $step)))))
        (local.set $runs (i64.and (local.get $runs) (i64.shr_u (local.get $runs) (local.get $step))))
        (local.set $step (i64.shl (local.get $step) (i64.const 1)))
        (br_if $spread (i32.and (i64.ne (local.get $runs) (i64.const 0)) (i64.lt_u (local.get $step) (i64.const 64)))))
      (i64.store (i32.add (local.get $result) (local.get $size)) (local.get $word))
      (br_if $next (local.get $size))))

  ;; Writes the numbers of the set bits. It writes four at a time, whether or not a word has so many, since a branch
  ;; for each bit is often mispredicted. The next word overwrites the surplus, so `rows` needs room for four more.
  (func (export "list") (param $rows i32) (param $a i32) (param $size i32)
    (local $at i32) (local $word i64) (local $first i64) (local $to i32)
    (loop $next
      (local.set $word (i64.load (i32.add (local.get $a) (local.get $at))))
      (local.set $first (i64.extend_i32_u (i32.shl (local.get $at) (i32.const 3))))
      (local.set $to (local.get $rows))
      (local.set $rows (i32.add (local.get $rows) (i32.shl (i32.wrap_i64 (i64.popcnt (local.get $word))) (i32.const 2))))
      (loop $four
        (i64.store32 offset=0 (local.get $to) (i64.add (local.get $first) (i64.ctz (local.get $word))))
        (local.set $word (i64.and (local.get $word) (i64.sub (local.get $word) (i64.const 1))))
        (i64.store32 offset=4 (local.get $to) (i64.add (local.get $first) (i64.ctz (local.get $word))))
        (local.set $word (i64.and (local.get $word) (i64.sub (local.get $word) (i64.const 1))))
        (i64.store32 offset=8 (local.get $to) (i64.add (local.get $first) (i64.ctz (local.get $word))))
        (local.set $word (i64.and (local.get $word) (i64.sub (local.get $word) (i64.const 1))))
        (i64.store32 offset=12 (local.get $to) (i64.add (local.get $first) (i64.ctz (local.get $word))))
        (local.set $word (i64.and (local.get $word) (i64.sub (local.get $word) (i64.const 1))))
        (br_if $four (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $rows))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $size))))))
