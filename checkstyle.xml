<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These rules cover what it cannot see. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="500"/></module>
  <module name="TreeWalker">
    <module name="MethodLength"><property name="max" value="70"/><property name="countEmpty" value="false"/></module>
    <module name="PackageName">
      <property name="format" value="^deckline(\.(?!utils?\b|common\b|impl\b|manager\b)[a-z][a-z0-9]*)+$"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
    <module name="MatchXpath">
      <property name="query" value="//VARIABLE_DEF[./MODIFIERS/LITERAL_STATIC and not(./MODIFIERS/FINAL)]"/>
      <message key="matchxpath.match" value="No mutable statics: pass the value to a constructor."/>
    </module>
  </module>
</module>
