<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>deckline</groupId>
    <artifactId>deckline-studio</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>linker</artifactId>
  <description>Turns the games' dialect of Lisp into a small and quick cart</description>
  <dependencies>
    <dependency>
      <groupId>deckline</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>test-jar</goal></goals>
            <!-- The modules above ask for this jar even when the launcher builds without tests. -->
            <configuration><skip>false</skip></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
