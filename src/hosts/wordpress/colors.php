<?php
/** Turns settings such as `board-color` into a style that holds nothing but plain colours. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

/** Listed, because a misspelt name would not fall back to the default but paint the board black. */
const COLOR_NAMES = '
	aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
	blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk
	crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki
	darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen
	darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue
	dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite
	gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki
	lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
	lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen
	lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen
	magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
	mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream
	mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
	palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
	powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown
	seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen
	steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen
	transparent
';

/** Matches a plain colour, in any letter case. The editor's script uses it too. */
function plain_color_pattern(): string {
	$names  = preg_replace( '/\s+/', '|', trim( COLOR_NAMES ) );
	$hex    = '#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})';
	$number = '(?:\d*\.)?\d+(?:%|deg)?';
	$commas = "$number(?: *, *$number){2,3}";
	$spaces = "$number(?: +$number){2}(?: *\/ *$number)?";
	return "^(?:$names|$hex|(?:rgb|hsl)a?\( *(?:$commas|$spaces) *\))$";
}

/** `$properties` has the CSS property for each setting's name. All but plain colours is dropped. */
function color_style( array $settings, array $properties ): string {
	$declarations = array();
	foreach ( keep_known( $settings, array_keys( $properties ) ) as $name => $value ) {
		$color = trim( $value );
		if ( preg_match( '/' . plain_color_pattern() . '/iD', $color ) ) {
			$declarations[] = "{$properties[ $name ]}:$color";
		}
	}
	return implode( ';', $declarations );
}
