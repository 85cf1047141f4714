<?php
/** Reads a shortcode's attributes as editors save them, and writes them safely. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

/**
 * A name with or without a value. Editors curl quotes and turn `&quot;` back into a quote, so by
 * preference a quote closes a value only where nothing but attributes follows it.
 */
const ATTRIBUTE_PATTERN = <<<'PATTERN'
/([\w-]+) (?: \s*=\s* (?|
	"((?:(?!=").)*?)" (?&end)
	| "([^"]*)" (?=\s|$)
	| '([^']*)' (?=\s|$)
	| (?&double) (.*?) (?&double) (?&end)
	| (?&single) (.*?) (?&single) (?&end)
	| (\S*)
) )?
(?(DEFINE)
	(?<double> ["“”„«»″] | &quot; )
	(?<single> ['‘’‚′] | &\#0?39; )
	(?<end> (?= (?:\s+[\w-]+)* \s* (?:=|$) ) )
)/xsu
PATTERN;

/** The attributes of one of our shortcodes, with any brackets inside their straight quotes. */
const BRACKETED_PATTERN = <<<'PATTERN'
/\[peg_solitaire(?:_[a-z]+)*\s \K (?:
	=" (?:(?!=")[^<\n])*? " (?= (?:\s+[\w-]+)* \s* (?:=|\/?\]) )
	| [^][]
)*+ (?=\])/x
PATTERN;

/** The block editor turns `&#93;` back into a bracket, at which WordPress ends the shortcode. */
function protect_brackets( $content ) {
	$protect = fn( array $match ): string => encode_brackets( $match[0] );
	return preg_replace_callback( BRACKETED_PATTERN, $protect, (string) $content ) ?? $content;
}

/** Values by name, still with their entities. A bare name has an empty value. */
function parse_attributes( string $typed ): array {
	preg_match_all( ATTRIBUTE_PATTERN, undo_formatting( $typed ), $matches );
	return array_combine( $matches[1], $matches[2] );
}

/** Brings back the line breaks, curly quotes and hard spaces that were saved as markup. */
function undo_formatting( string $typed ): string {
	return preg_replace_callback(
		'/&#?\w+;/',
		function ( array $match ): string {
			$character = decode( $match[0] );
			// ASCII waits until the values are apart: `&quot;` inside one must not end it.
			return strlen( $character ) > 1 ? $character : $match[0];
		},
		preg_replace( '#<(?:br\s*/?|/?p)>\n?#i', "\n", $typed )
	);
}

/** The allowed attributes as plain text, under the elements' own names. */
function keep_known( array $attributes, array $allowed ): array {
	$known = array();
	foreach ( $attributes as $name => $value ) {
		$name = strtr( strtolower( $name ), '_', '-' );
		if ( in_array( $name, $allowed, true ) ) {
			$known[ $name ] = decode( $value );
		}
	}
	return $known;
}

function decode( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Not `esc_attr`, which leaves a literal `&amp;` as it is and so would change a seed. */
function escape( string $value ): string {
	$html = htmlspecialchars( $value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// Later filters must find no shortcode or paragraph here.
	return str_replace( "\n", '&#10;', encode_brackets( $html ) );
}

/** With a leading zero, because WordPress undoes `&#91;` and `&#93;` after each shortcode pass. */
function encode_brackets( string $text ): string {
	return str_replace( array( '[', ']' ), array( '&#091;', '&#093;' ), $text );
}
