<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>deckline</groupId>
    <artifactId>deckline-studio</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>player</artifactId>
  <description>The deck in a web page</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <!-- The launchers make this "none" while the script that is already in target/script is up to date. -->
    <script.phase>process-classes</script.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>deckline</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only the build uses TeaVM. The installed studio has the script. -->
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>${script.phase}</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <mainClass>deckline.player.script.Script</mainClass>
              <transformers><transformer>deckline.player.compiler.JavaSemantics</transformer></transformers>
              <!-- So the build fails if the deck comes to need a part of the JDK that TeaVM lacks. -->
              <stopOnErrors>true</stopOnErrors>
              <targetType>WEBASSEMBLY_GC</targetType>
              <optimizationLevel>FULL</optimizationLevel>
              <targetDirectory>${project.build.directory}/script</targetDirectory>
              <targetFileName>engine.wasm</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>runtime</id>
            <phase>${script.phase}</phase>
            <goals><goal>copy-webassembly-gc-runtime</goal></goals>
            <configuration>
              <targetDirectory>${project.build.directory}/script</targetDirectory>
              <runtimeFileName>engine.js</runtimeFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>script</id>
            <phase>process-test-sources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/deckline/player</outputDirectory>
              <resources>
                <resource>
                  <directory>${project.build.directory}/script</directory>
                  <includes><include>engine.js</include><include>engine.wasm</include></includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>test-jar</goal></goals>
            <!-- The studio asks for this jar even when the launcher builds without tests. -->
            <configuration><skip>false</skip></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
