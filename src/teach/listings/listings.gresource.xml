<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nqueens/listings">
    <file>annealing.py</file>
    <file>arrays.c</file>
    <file>arrays.cpp</file>
    <file>arrays.java</file>
    <file>arrays.py</file>
    <file>bits.c</file>
    <file>bits.cpp</file>
    <file>bits.java</file>
    <file>bits.py</file>
    <file>columns.c</file>
    <file>columns.cpp</file>
    <file>columns.java</file>
    <file>columns.py</file>
    <file>forward-checking.py</file>
    <file>hill-climbing.py</file>
    <file>min-conflicts.py</file>
    <file>mrv.py</file>
    <file>scan.c</file>
    <file>scan.cpp</file>
    <file>scan.java</file>
    <file>scan.py</file>
  </gresource>
</gresources>
