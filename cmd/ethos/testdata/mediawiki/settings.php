<?php
// Settings for the wikis that .ci/mediawiki starts.

// They contact nobody.
$wgPingback = false;
$wgUseInstantCommons = false;
$wgEnableEmail = false;

$wgCacheDirectory = $wgSQLiteDataDir;
$wgJobRunRate = 0;

// A small answer makes pages' texts continue, as fifty long articles do on Wikipedia.
$wgAPIMaxResultSize = 1800;

// Wikimedia's extensions set these page properties. Here a comment does: <!-- wikibase_item=Q1 -->.
$wgHooks['ContentAlterParserOutput'][] = static function ( $content, $title, $output ) {
	preg_match_all( '/<!-- (\w+)=(\w*) -->/', $content->serialize(), $properties, PREG_SET_ORDER );
	foreach ( $properties as [ , $name, $value ] ) {
		$output->setPageProperty( $name, $value );
	}
};
