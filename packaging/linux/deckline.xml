<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kn86">
    <comment>KN-86 Deckline cart</comment>
    <glob pattern="*.kn86"/>
    <magic><match type="string" offset="0" value="KN86"/></magic>
  </mime-type>
</mime-info>
