package tensor

import "math"

// leastExponent is where an exponential is cut to zero, long before it or its
// products become denormal and slow.
const leastExponent = -64

func expGo(x float64) float64 {
	if x < leastExponent {
		return 0
	}
	return math.Exp(x)
}

func normalCDF(x float64) float64 { return (1 + math.Erf(x/math.Sqrt2)) / 2 }

func geluGo(dst, x []float32) {
	for i, v := range x {
		dst[i] = v * float32(normalCDF(float64(v)))
	}
}

func geluGradGo(dy, x []float32) {
	for i := range x {
		v := float64(x[i])
		dy[i] *= float32(normalCDF(v) + v*expGo(-v*v/2)/(math.Sqrt2*math.SqrtPi))
	}
}

func softmaxGo(x []float32) {
	top := x[0]
	for _, v := range x {
		top = max(top, v)
	}
	var sum float64
	for i, v := range x {
		e := expGo(float64(v - top))
		x[i], sum = float32(e), sum+e
	}
	scale := float32(1 / sum)
	for i := range x {
		x[i] *= scale
	}
}

func softmaxGradGo(dp, p []float32) {
	mean := dotGo(dp, p)
	for i, v := range p {
		dp[i] = v * (dp[i] - mean)
	}
}

func momentsGo(x []float32) (mean, variance float32) {
	var sum, squares float64
	for _, v := range x {
		sum += float64(v)
	}
	mean = float32(sum / float64(len(x)))
	for _, v := range x {
		squares += float64((v - mean) * (v - mean))
	}
	return mean, float32(squares / float64(len(x)))
}

func normaliseGo(dst, x, gain, bias []float32, mean, scale float32) {
	for i, v := range x {
		dst[i] = (v-mean)*scale*gain[i] + bias[i]
	}
}

func normaliseGradGo(dy, x, gain []float32, mean, scale float32) {
	var sum, weighted float64
	for i, v := range x {
		g := dy[i] * gain[i]
		sum += float64(g)
		weighted += float64(g * (v - mean) * scale)
	}
	shift, slope := float32(sum/float64(len(x))), float32(weighted/float64(len(x)))
	for i, v := range x {
		dy[i] = (dy[i]*gain[i] - shift - (v-mean)*scale*slope) * scale
	}
}

func affineGradGo(dGain, dBias, dy, x []float32, mean, scale float32) {
	for i, v := range x {
		dGain[i] += dy[i] * (v - mean) * scale
		dBias[i] += dy[i]
	}
}

func axpyGo(y, x []float32, a float32) {
	for i, v := range x {
		y[i] += a * v
	}
}

func dotGo(a, b []float32) float32 {
	var sum float64
	for i, v := range a {
		sum += float64(v * b[i])
	}
	return float32(sum)
}

func adamGo(w, grad, m, v []float32, gradScale, beta1, beta2, keep, rate, unbias, epsilon float32) {
	for i := range w {
		g := grad[i] * gradScale
		m[i] = beta1*m[i] + (1-beta1)*g
		v[i] = beta2*v[i] + (1-beta2)*g*g
		w[i] = keep*w[i] - rate*m[i]/(float32(math.Sqrt(float64(v[i])))*unbias+epsilon)
	}
}
