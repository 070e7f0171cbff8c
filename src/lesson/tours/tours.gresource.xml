<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nqueens/tours">
    <file>arrays.nqlesson</file>
    <file>backtracking.nqlesson</file>
    <file>bits.nqlesson</file>
    <file>local-search.nqlesson</file>
    <file>looking-ahead.nqlesson</file>
  </gresource>
</gresources>
